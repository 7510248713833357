import { spawn } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { AppError } from '../../src-shared/errors';
import type { Launcher } from '../../src-shared/work/launchers';

/** A launcher that is still running after this long counts as started. */
const WATCH_MS = 400;

/** Tend's tokens, and the variables that would turn an Electron editor into Node or point git elsewhere. */
const WITHHELD = /^(?:TEND_\w+_TOKEN|ELECTRON_RUN_AS_NODE|GIT_(?:DIR|WORK_TREE|INDEX_FILE))$/;

interface Paths {
  worktree: string;
  brief: string;
}

/** A launcher starts in the worktree, so a relative path would name a file that a pull request controls. */
export function checkLauncher([program]: Launcher): void {
  if (program === undefined) return;
  if (program === '' || program.includes('{') || (/[/\\]/.test(program) && !isAbsolute(program)))
    throw new AppError('bad-input', `Name a program on the PATH or give its whole path, not “${program}”.`);
}

export const fillIn = (launcher: Launcher, paths: Paths): Launcher =>
  launcher.map((word) => word.replace(/\{(worktree|brief)\}/g, (_match, name: keyof Paths) => paths[name]));

/** Starts the program without a shell, to outlive Tend. Resolves to why it failed, or to null. */
export function launch([program = '', ...args]: Launcher, paths: Paths, env: NodeJS.ProcessEnv) {
  const passedOn = Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
  return new Promise<string | null>((resolve) => {
    const child = spawn(program, args, {
      cwd: paths.worktree,
      env: { ...passedOn, TEND_WORKTREE: paths.worktree, TEND_BRIEF: paths.brief },
      stdio: 'ignore',
      detached: true,
    });
    const timer = setTimeout(() => finish(null), WATCH_MS);
    function finish(problem: string | null) {
      clearTimeout(timer);
      child.unref();
      resolve(problem);
    }
    child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      finish(code === 'ENOENT' ? `${program} is not installed, or not on the PATH.` : message),
    );
    child.on('exit', (code, signal) =>
      finish(code === 0 ? null : `${program} ended with ${signal ?? `code ${code}`}.`),
    );
  });
}
