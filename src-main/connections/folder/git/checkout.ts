// Reads the state of a repository from its own files. Starting git would not do: the state is checked in the
// same synchronous step as each write, and also when Tend's commits are off and git may not be installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { programEnvironment } from '../../../platform/program-environment';

/** The files that git keeps while an operation is unfinished. A rebase comes first, as it uses the others. */
const OPERATIONS = {
  'rebase-merge': 'rebase',
  'rebase-apply/applying': 'patch series',
  'rebase-apply': 'rebase',
  MERGE_HEAD: 'merge',
  CHERRY_PICK_HEAD: 'cherry-pick',
  REVERT_HEAD: 'revert',
  sequencer: 'cherry-pick or revert',
  BISECT_LOG: 'bisect',
};
const LOCKS = ['index.lock', 'HEAD.lock'];
/** What HEAD names in a repository that keeps its refs in a reftable, which only git can read. */
const REFTABLE = '.invalid';

export interface Checkout {
  /** The folder that holds HEAD. Each linked worktree and submodule has its own. */
  gitDir: string;
  /** Null on a detached HEAD. */
  branch: string | null;
  /** What git has begun and not finished, such as "merge". */
  operation: string | null;
  /** The path of a lock that git holds while it changes the files. */
  lock: string | null;
  /** When git last began or finished changing the files, in milliseconds. */
  changedAt: number;
}

/** Whether a change to this file of the git folder can start or end a pause. */
export const showsCheckout = (name: string): boolean => name === 'HEAD' || name in OPERATIONS;

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

function findGitDir(folder: string): string | null {
  const entry = join(folder, '.git');
  const link = statOf(entry)?.isFile() && /^gitdir: (.+)/.exec(readFileSync(entry, 'utf8'))?.[1];
  const gitDir = link ? resolve(folder, link) : entry;
  if (existsSync(join(gitDir, 'HEAD'))) return gitDir;
  return dirname(folder) === folder ? null : findGitDir(dirname(folder));
}

function branchOf(gitDir: string): string | null {
  const named = /^ref: refs\/heads\/(.+)/.exec(readFileSync(join(gitDir, 'HEAD'), 'utf8'))?.[1] ?? null;
  if (named !== REFTABLE) return named;
  const args = ['--git-dir', gitDir, 'branch', '--show-current'];
  const { stdout, error } = spawnSync('git', args, {
    env: programEnvironment(process.env),
    encoding: 'utf8',
    windowsHide: true,
  });
  if (error) throw error;
  return stdout.trim() || null;
}

/** Null when the folder is in no repository. `folder` is a real path, and need not exist. */
export function readCheckout(folder: string): Checkout | null {
  const gitDir = findGitDir(folder);
  if (gitDir === null) return null;
  const has = (name: string) => existsSync(join(gitDir, name));
  const lock = LOCKS.find(has);
  const times = ['HEAD', 'index', ...LOCKS].map((name) => statOf(join(gitDir, name))?.mtimeMs ?? 0);
  return {
    gitDir,
    branch: branchOf(gitDir),
    operation: Object.entries(OPERATIONS).find(([name]) => has(name))?.[1] ?? null,
    lock: lock ? join(gitDir, lock) : null,
    changedAt: Math.max(...times),
  };
}
