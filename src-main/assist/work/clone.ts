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
  address: string;
  /** The clone does not have it yet. */
  isNew?: boolean;
}

export interface Clone {
  git: Git;
  /** The main checkout, even if the user named a folder inside it or one of its worktrees. */
  path: string;
  worktrees: Worktree[];
  /** Its branches and those of its remotes, the most recent first. */
  refs: string[];
  remotes: Remote[];
  /** The remote that stands for the todo's repository. */
  remote: Remote | null;
  /** The todo's repository, when it did not answer and a fork stands for it. */
  unreachable: string | null;
}

export const linesOf = (text: string | null): string[] => (text ? text.split('\n') : []);

function repositoryAt(address: string): string | null {
  const isHosted = /^(?!file:)[^/\\]{2,}:/.test(address);
  return (isHosted && /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address)?.[1]?.toLowerCase()) || null;
}

export async function listRemotes(git: Git): Promise<Remote[]> {
  const lines = linesOf(await git.ask('config', '--get-regexp', String.raw`^remote\..*\.url$`));
  return lines.map((line) => {
    const [, name = '', url = ''] = /^remote\.(\S+)\.url (.*)$/.exec(line) ?? [];
    return { name, repository: repositoryAt(url), address: url };
  });
}

/** The remote for a repository. If the clone has none, it is a new one, reached in the same way as `beside`. */
export function remoteFor(
  remotes: Remote[],
  beside: Remote,
  repository: string,
  name = repository.replace(/\/.*/, ''),
): Remote | undefined {
  const known = remotes.find((remote) => remote.repository === repository);
  if (known || !beside.repository) return known;
  const at = beside.address.toLowerCase().lastIndexOf(beside.repository);
  const address =
    beside.address.slice(0, at) + repository + beside.address.slice(at + beside.repository.length);
  const isUsed = remotes.some((remote) => remote.name === name);
  return { name: isUsed ? repository.replace('/', '-') : name, repository, address, isNew: true };
}

/**
 * Prefers the repository itself or a mirror that is called its upstream, then a fork of it, then any remote whose
 * address does not tell.
 */
function chooseRemote(remotes: Remote[], repository: string | null): Remote | undefined {
  const nameOf = (full: string | null) => full?.split('/')[1];
  const originFirst = remotes.toSorted((a, b) => Number(b.name === 'origin') - Number(a.name === 'origin'));
  if (repository === null) return originFirst[0];
  return (
    originFirst.find((remote) => remote.repository === repository) ??
    originFirst.find((remote) => remote.name === 'upstream' && remote.repository === null) ??
    originFirst.find((remote) => nameOf(remote.repository) === nameOf(repository)) ??
    originFirst.find((remote) => remote.repository === null)
  );
}

/**
 * Many people clone a repository, and later point `origin` at their fork. The reflog still has the first address.
 * It counts if it names the repository, or is a bare mirror in a folder. Another checkout may hold anyone's work.
 */
async function clonedFrom(core: Core, git: Git, repository: string): Promise<string | undefined> {
  const first = await git.ask('reflog', '--format=%gs', '--grep-reflog=^clone: from ', 'HEAD', '--');
  const address = /^clone: from (.+)$/m.exec(first ?? '')?.[1];
  if (!address || repositoryAt(address) === repository) return address;
  const isMirror =
    isAbsolute(address) && (await gitIn(core, address).ask('rev-parse', '--is-bare-repository')) === 'true';
  return isMirror ? address : undefined;
}

/** A new remote at the first address that answers: the one beside the fork's, or the one that was cloned. */
async function reachable(core: Core, git: Git, remote: Remote, repository: string): Promise<Remote | null> {
  const answers = async (address: string) => (await git.ask('ls-remote', '--', address, 'HEAD')) !== null;
  if (await answers(remote.address)) return remote;
  const address = await clonedFrom(core, git, repository);
  return address && address !== remote.address && (await answers(address)) ? { ...remote, address } : null;
}

function parseWorktrees(listing: string): (Worktree & { bare: boolean })[] {
  return listing.split('\n\n').map((entry) => {
    const path = resolve(/^worktree (.*)$/m.exec(entry)?.[1] ?? '');
    const branch = /^branch refs\/heads\/(.*)$/m.exec(entry)?.[1] ?? null;
    return {
      path,
      branch,
      exists: existsSync(path) && !/^prunable/m.test(entry),
      bare: /^bare$/m.test(entry),
    };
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
  const chosen = chooseRemote(remotes, repository);
  if (!chosen && remotes.length > 0)
    throw new AppError(
      'bad-input',
      `${path} is not a clone of ${repository}: none of its remotes points there.`,
    );
  // A fork's default branch is often far behind, and its pull requests have numbers of their own.
  const own = chosen && repository ? remoteFor(remotes, chosen, repository, 'upstream') : undefined;
  const upstream = own?.isNew && repository ? await reachable(core, git, own, repository) : undefined;
  const refs = await git.run(
    'for-each-ref',
    '--sort=-committerdate',
    '--format=%(refname)',
    'refs/heads',
    'refs/remotes',
  );
  return {
    git,
    path,
    worktrees: worktrees.filter(({ bare }) => !bare),
    refs: linesOf(refs),
    remotes,
    remote: upstream ?? chosen ?? null,
    unreachable: upstream === null ? repository : null,
  };
}
