// Decides which branch and worktree a todo gets. Nothing here changes the clone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '../../../src-shared/errors';
import { linesOf, type Clone } from './clone';
import type { Target } from './target';

/** A ref of the remote, and the ref in the clone that it is fetched into. */
export interface Source {
  remote: string;
  from: string;
  into: string;
}

export interface Checkout {
  path: string;
  branch: string;
  /** What has to be made. A new branch starts at the source, or without one at the clone's HEAD. */
  makes: 'nothing' | 'worktree' | 'branch-and-worktree';
  source: Source | null;
  /** The branch that a pull request goes into. */
  base: string | null;
}

type Choice = Pick<Checkout, 'branch' | 'source' | 'base'>;
type Pull = NonNullable<Target['pull']>;

const branchSource = (remote: string, branch: string): Source => ({
  remote,
  from: `refs/heads/${branch}`,
  into: `refs/remotes/${remote}/${branch}`,
});

async function defaultBranch({ git }: Clone, remote: string): Promise<string | null> {
  const known = await git.ask('symbolic-ref', '--quiet', `refs/remotes/${remote}/HEAD`);
  if (known) return known.slice(`refs/remotes/${remote}/`.length);
  const asked = await git.ask('ls-remote', '--symref', '--', remote, 'HEAD');
  return /^ref: refs\/heads\/(\S+)/.exec(asked ?? '')?.[1] ?? null;
}

async function chooseOwnBranch(clone: Clone, target: Target, branches: string[]): Promise<Choice> {
  const { remote } = clone;
  const base = remote && (await defaultBranch(clone, remote));
  const existing = branches.find((name) => name.startsWith(target.prefix));
  const source = remote && base && !existing ? branchSource(remote, base) : null;
  return { branch: existing ?? target.newBranch, source, base };
}

/** A fork's branch can have any name, such as `main`, so the name alone does not make it the remote's own. */
async function isRemotesOwn({ git }: Clone, branch: Source, pull: Source): Promise<boolean> {
  const lines = linesOf(await git.run('ls-remote', '--', branch.remote, branch.from, pull.from));
  const commitOf = ({ from }: Source) => lines.find((line) => line.endsWith(`\t${from}`))?.split('\t')[0];
  return commitOf(branch) !== undefined && (commitOf(pull) ?? commitOf(branch)) === commitOf(branch);
}

async function choosePullBranch(
  clone: Clone,
  target: Target,
  pull: Pull,
  branches: string[],
): Promise<Choice> {
  const { git, remote, path } = clone;
  if (!remote) throw new AppError('bad-input', `${path} has no remote to fetch the pull request from.`);
  const { number, branch, base = null, mine } = pull;
  const head = { remote, from: `refs/pull/${number}/head`, into: `refs/remotes/${remote}/pr/${number}` };
  const numbered = { branch: target.newBranch, source: head, base };
  if (!branch || branch === base || branches.includes(target.newBranch)) return numbered;
  if (/^[-@]|^HEAD$/.test(branch) || (await git.ask('check-ref-format', `refs/heads/${branch}`)) === null)
    return numbered;
  if (mine && branches.includes(branch)) return { branch, source: head, base };
  const named = branchSource(remote, branch);
  return (await isRemotesOwn(clone, named, head)) ? { branch, source: named, base } : numbered;
}

export async function chooseCheckout(clone: Clone, target: Target): Promise<Checkout> {
  const branches = linesOf(
    await clone.git.run(
      'for-each-ref',
      '--sort=-committerdate',
      '--format=%(refname:lstrip=2)',
      'refs/heads',
    ),
  );
  const choice = target.pull
    ? await choosePullBranch(clone, target, target.pull, branches)
    : await chooseOwnBranch(clone, target, branches);

  const path = join(`${clone.path}.worktrees`, target.folder);
  const usable = clone.worktrees.filter(({ exists }) => exists);
  const reused =
    usable.find(({ branch }) => branch === choice.branch) ?? usable.find((each) => each.path === path);
  if (reused) {
    const source = target.pull && choice.source;
    return { ...choice, source, path: reused.path, branch: reused.branch ?? 'HEAD', makes: 'nothing' };
  }
  if (existsSync(path))
    throw new AppError('conflict', `${path} exists and is not a worktree of this clone. Move it away first.`);
  return { ...choice, path, makes: branches.includes(choice.branch) ? 'worktree' : 'branch-and-worktree' };
}
