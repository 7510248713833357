import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { AppError } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { Git } from '../../platform/git';

/** Fetching and checking out a large repository takes minutes. */
const TIMEOUT_MS = 10 * 60_000;

export const gitIn = (core: Core, folder: string) => new Git(folder, core.env, core.closing, TIMEOUT_MS);

interface Worktree {
  path: string;
  /** Null when its HEAD is detached. */
  branch: string | null;
  /** False when its folder was deleted and git still lists it. */
  exists: boolean;
}

export interface Remote {
  name: string;
  /** As `owner/repo`, in lower case. Null for a remote that is a folder. */
  repository: string | null;
}

export interface Clone {
  git: Git;
  /** The main checkout, even if the user named a folder inside it or one of its worktrees. */
  path: string;
  worktrees: Worktree[];
  /** The remote that stands for the todo's repository. */
  remote: string | null;
}

export const linesOf = (text: string | null): string[] => (text ? text.split('\n') : []);

export async function listRemotes(git: Git): Promise<Remote[]> {
  const lines = linesOf(await git.ask('config', '--get-regexp', String.raw`^remote\..*\.url$`));
  return lines.map((line) => {
    const [, name = '', url = ''] = /^remote\.(\S+)\.url (.*)$/.exec(line) ?? [];
    const isHosted = /^(?!file:)[^/\\]{2,}:/.test(url);
    const repository = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
    return { name, repository: (isHosted && repository) || null };
  });
}

/** Prefers the repository itself, then a fork of it, then a remote whose address does not tell. */
function chooseRemote(remotes: Remote[], repository: string | null): Remote | undefined {
  const nameOf = (full: string | null) => full?.split('/')[1];
  const originFirst = remotes.toSorted((a, b) => Number(b.name === 'origin') - Number(a.name === 'origin'));
  if (repository === null) return originFirst[0];
  return (
    originFirst.find((remote) => remote.repository === repository) ??
    originFirst.find((remote) => nameOf(remote.repository) === nameOf(repository)) ??
    originFirst.find((remote) => remote.repository === null)
  );
}

function parseWorktrees(listing: string): (Worktree & { bare: boolean })[] {
  return listing.split('\n\n').map((entry) => {
    const path = resolve(/^worktree (.*)$/m.exec(entry)?.[1] ?? '');
    const branch = /^branch refs\/heads\/(.*)$/m.exec(entry)?.[1] ?? null;
    return { path, branch, exists: existsSync(path), bare: /^bare$/m.test(entry) };
  });
}

export async function openClone(core: Core, folder: string, repository: string | null): Promise<Clone> {
  if (!isAbsolute(folder)) throw new AppError('bad-input', `Give the clone’s whole path, not ${folder}.`);
  const listing = await gitIn(core, folder).ask('worktree', 'list', '--porcelain');
  const worktrees = listing ? parseWorktrees(listing) : [];
  if (!worktrees[0]) throw new AppError('bad-input', `${folder} is not a git clone.`);
  const { path } = worktrees[0];
  const git = gitIn(core, path);
  const remotes = await listRemotes(git);
  const remote = chooseRemote(remotes, repository);
  if (!remote && remotes.length > 0)
    throw new AppError(
      'bad-input',
      `${path} is not a clone of ${repository}: none of its remotes points there.`,
    );
  return { git, path, worktrees: worktrees.filter(({ bare }) => !bare), remote: remote?.name ?? null };
}
