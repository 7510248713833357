import { spawn } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { Launcher } from '../../../src-shared/rules/launchers';
import { withBlankDescriptors } from '../../platform/linux/blank-descriptors';
import { loginEnvironment } from '../../platform/program-environment';
import { windowsInvocation, type Invocation } from '../../platform/win32/program';
import { encodePowerShell, writeShScript } from './terminal-scripts';

/** A launcher that is still running after this long counts as started. */
const WATCH_MS = 400;

interface Paths {
  worktree: string;
  brief: string;
}

/** A launcher starts in the worktree, so a relative path would name a file that a pull request controls. */
export function checkLauncher([program]: Launcher): void {
  if (program === undefined || program === '{agent}') return;
  if (program === '' || program.includes('{') || (/[/\\]/.test(program) && !isAbsolute(program)))
    throw new AppError('bad-input', `Name a program on the PATH or give its whole path, not “${program}”.`);
}

export const fillIn = (launcher: Launcher, paths: Paths): Launcher =>
  launcher.map((word) => word.replace(/\{(worktree|brief)\}/g, (_match, name: keyof Paths) => paths[name]));

/** Each of these words is replaced by a script that runs the words after it. */
const SCRIPTS = new Map([
  ['{sh-script}', writeShScript],
  ['{encoded-command}', encodePowerShell],
]);

function invocationOf(
  [program = '', ...words]: Launcher,
  folder: string,
  env: NodeJS.ProcessEnv,
): Invocation {
  const at = words.findIndex((word) => SCRIPTS.has(word));
  const script = SCRIPTS.get(words[at] ?? '')?.(invocationOf(words.slice(at + 1), folder, env), folder);
  const args = script ? [...words.slice(0, at), script] : words;
  return process.platform === 'win32'
    ? windowsInvocation(program, args, env)
    : { command: program, args, env };
}

/** Starts the program to outlive Tend, with each word as plain text. Resolves to why it failed, or to null. */
export async function launch(launcher: Launcher, paths: Paths, env: NodeJS.ProcessEnv) {
  const [program = ''] = launcher;
  const own = { ...(await loginEnvironment(env)), TEND_WORKTREE: paths.worktree, TEND_BRIEF: paths.brief };
  return new Promise<string | null>((resolve) => {
    const { command, args, ...options } = invocationOf(launcher, paths.worktree, own);
    const child = withBlankDescriptors((stdio) =>
      spawn(command, args, { ...options, cwd: paths.worktree, stdio, detached: true }),
    );
    const timer = setTimeout(() => finish(null), WATCH_MS);
    function finish(problem: string | null) {
      clearTimeout(timer);
      child.unref();
      resolve(problem);
    }
    child.on('error', (error: NodeJS.ErrnoException) =>
      finish(error.code === 'ENOENT' ? `${program} is not installed, or not on the PATH.` : messageOf(error)),
    );
    child.on('exit', (code, signal) =>
      finish(code === 0 ? null : `${program} ended with ${signal ?? `code ${code}`}.`),
    );
  }).catch(messageOf);
}
