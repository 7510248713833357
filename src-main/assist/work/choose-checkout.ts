// Decides which branch and worktree a todo gets. Nothing here changes the clone's refs or files.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '../../../src-shared/errors';
import type { Clone } from './clone';
import { choosePullBranch } from './pull-branch';
import {
  branchesOf,
  branchSource,
  canMakeBranch,
  defaultBranch,
  firstNumbered,
  isNumbered,
  type Source,
} from './refs';
import type { Target } from './target';

export interface Choice {
  branch: string;
  source: Source | null;
  /** The branch that a pull request goes into. */
  base: string | null;
  warnings: string[];
}

export interface Checkout extends Choice {
  path: string;
  /** What has to be made. A new branch starts at the source, or without one at the clone's HEAD. */
  makes: 'nothing' | 'worktree' | 'branch-and-worktree';
  /** The branches that the user can choose among, this one included. A pull request leaves no choice. */
  branches: string[];
}

interface Wishes {
  /** The branch that the user has chosen. */
  branch?: string;
  /** The worktree in which the todo was last worked on. */
  lastPath?: string;
}

const folderOf = (clone: Clone, { folder }: Target) => join(`${clone.path}.worktrees`, folder);

/** The worktree that the todo has, whichever branch the user has switched it to, unless that has been merged. */
function presentWorktree(clone: Clone, target: Target, lastPath?: string) {
  const live = clone.worktrees.filter(
    ({ exists, branch }) => exists && !target.merged.includes(branch ?? ''),
  );
  const own = live.filter(({ path }) => isNumbered(path, folderOf(clone, target)));
  const chosen = live.find(({ path, branch }) => path === lastPath && branch?.startsWith(target.prefix));
  return own.find(({ path }) => path === lastPath) ?? (target.pull ? undefined : chosen) ?? own[0];
}

/** `3-2-hotfix` and `3-2.1` name a version, so they are offered for issue 3 and not taken for it. */
const isClearlyFor = ({ prefix, newBranch }: Target, branch: string) =>
  isNumbered(branch, newBranch) || !/^(?:\d+|x)(?:$|[^a-z\d])/i.test(branch.slice(prefix.length));

async function chooseOwnBranch(clone: Clone, target: Target, wishes: Wishes) {
  const { remote } = clone;
  const base = remote && (await defaultBranch(clone, remote));
  const isOpen = (name: string) => !target.merged.includes(name);
  const existing = branchesOf(clone).filter((name) => name.startsWith(target.prefix) && isOpen(name));
  const fresh = firstNumbered(target.newBranch, (name) => canMakeBranch(clone, name) && isOpen(name));
  const present = presentWorktree(clone, target, wishes.lastPath);
  const usual = present
    ? (present.branch ?? 'HEAD')
    : (existing.find((name) => isClearlyFor(target, name)) ?? fresh);
  const branch = wishes.branch ?? usual;
  const branches = [...new Set([usual, ...existing, fresh])];
  if (!branches.includes(branch) && !branchesOf(clone).includes(branch))
    throw new AppError('bad-input', `There is no branch ${branch}. Choose among ${branches.join(', ')}.`);
  const source = remote && base && branch === fresh ? branchSource(clone, remote, base) : null;
  const warnings =
    source && clone.unreachable
      ? [
          `${clone.unreachable} did not answer, so the branch starts from ${source.remote.name}, which may be behind it.`,
        ]
      : [];
  return { branch, source, base, warnings, branches };
}

/** Git accepts an empty folder. */
const isTaken = (path: string) =>
  existsSync(path) && (!statSync(path).isDirectory() || readdirSync(path).length > 0);

export async function chooseCheckout(clone: Clone, target: Target, wishes: Wishes = {}): Promise<Checkout> {
  const { pull } = target;
  if (pull && wishes.branch) throw new AppError('bad-input', 'A pull request has its own branch.');
  const choice = pull
    ? { ...(await choosePullBranch(clone, target, pull)), branches: [] }
    : await chooseOwnBranch(clone, target, wishes);

  const present = presentWorktree(clone, target, wishes.lastPath);
  const reused =
    clone.worktrees.find(({ exists, branch }) => exists && branch === choice.branch) ??
    (pull || choice.branch === 'HEAD' ? present : undefined);
  if (reused) {
    const source = pull && choice.source;
    return { ...choice, source, path: reused.path, branch: reused.branch ?? 'HEAD', makes: 'nothing' };
  }
  const path = firstNumbered(folderOf(clone, target), (each) => !isTaken(each));
  return {
    ...choice,
    path,
    makes: branchesOf(clone).includes(choice.branch) ? 'worktree' : 'branch-and-worktree',
  };
}
