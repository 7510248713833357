// Which local branch stands for a pull request. A branch's name proves nothing: names such as `patch-1` come back.
import { AppError } from '../../../src-shared/errors';
import type { Choice } from './choose-checkout';
import { linesOf, remoteFor, type Clone, type Remote } from './clone';
import {
  branchesOf,
  branchSource,
  canMakeBranch,
  downloadCommits,
  numbered,
  pullSource,
  remoteCommits,
} from './refs';
import type { Target } from './target';

type Pull = NonNullable<Target['pull']>;

/** Whether a local branch has the pull request's latest commit. */
const hasHead = async ({ git }: Clone, branch: string, head: string) =>
  (await git.ask('merge-base', '--is-ancestor', head, `refs/heads/${branch}`)) !== null;

/** Whether it holds the same work: behind it, amended, or rebased on either side. */
async function sharesWork({ git }: Clone, branch: string, head: string, base: string | undefined) {
  const ref = `refs/heads/${branch}`;
  const own = linesOf(await git.ask('rev-list', head, ...(base ? [`^${base}`] : ['-1']), '--'));
  const common = await git.ask('merge-base', ref, head);
  const held = [common, ...linesOf(await git.ask('rev-list', '--walk-reflogs', ref, '--'))];
  if (own.some((commit) => held.includes(commit))) return true;
  return /^-/m.test((await git.ask('cherry', ref, head, ...(base ? [base] : []))) ?? '');
}

/** The remote whose branch is the pull request: for the user's own, that may be their fork. */
async function remoteWithBranch(clone: Clone, candidates: Remote[], branch: string, head: string) {
  const ref = `refs/heads/${branch}`;
  for (const remote of candidates)
    if ((await remoteCommits(clone, remote, [ref]))?.get(ref) === head) return remote;
  return undefined;
}

async function usableName({ git }: Clone, branch: string | undefined): Promise<string | null> {
  if (!branch || /^[-@]|^HEAD$/.test(branch)) return null;
  return (await git.ask('check-ref-format', `refs/heads/${branch}`)) === null ? null : branch;
}

export async function choosePullBranch(clone: Clone, target: Target, pull: Pull): Promise<Choice> {
  const { remote, path } = clone;
  if (!remote) throw new AppError('bad-input', `${path} has no remote to fetch the pull request from.`);
  const { base = null, myFork } = pull;
  const name = await usableName(clone, pull.branch);
  const byNumber = pullSource(clone, remote, pull.number);
  const [nameRef, baseRef] = [`refs/heads/${name ?? ''}`, `refs/heads/${base ?? ''}`];
  // A fork numbers its own pull requests, so there only the branch of the user's own can be trusted.
  const asked = [...(clone.unreachable ? [] : [byNumber.from]), nameRef, baseRef];
  const commits = await remoteCommits(clone, remote, asked);
  const head = commits?.get(byNumber.from) ?? commits?.get(nameRef);
  if (clone.unreachable && !(head && remote.repository === myFork))
    throw new AppError(
      'unavailable',
      `${path} has only a fork as its remote, and ${clone.unreachable} did not answer. Add it as a remote.`,
    );

  const forks = myFork
    ? [...clone.remotes.filter((each) => each !== remote), remoteFor(clone.remotes, remote, myFork)]
    : [];
  const home =
    name &&
    head &&
    (commits?.get(nameRef) === head
      ? remote
      : await remoteWithBranch(
          clone,
          forks.filter((each) => !!each),
          name,
          head,
        ));
  const source = name && home ? branchSource(clone, home, name) : byNumber;

  /** A review needs the latest commit. The user's own branch may also be behind, or have been rewritten. */
  async function isThePull(branch: string): Promise<boolean> {
    if (!head) return true;
    if (await hasHead(clone, branch, head)) return true;
    if (!myFork || !remote) return false;
    await downloadCommits(clone, remote, [...(commits?.keys() ?? [])]);
    return sharesWork(clone, branch, head, commits?.get(baseRef));
  }
  const canServe = async (branch: string) =>
    branchesOf(clone).includes(branch) ? isThePull(branch) : canMakeBranch(clone, branch);

  // A fork's branch can have any name, such as `main`. Only the remote's own and the user's own keep theirs.
  const keepsName = name && name !== base && (home || (myFork && branchesOf(clone).includes(name)));
  if (keepsName && (await canServe(name))) return { branch: name, source, base, warnings: [] };
  for (const names = numbered(target.newBranch); ;) {
    const branch = names.next().value;
    if (!(await canServe(branch))) continue;
    const warnings =
      myFork && home
        ? [`Your clone has another use for the name ${name}. Push with: git push ${home.name} HEAD:${name}`]
        : [];
    return { branch, source, base, warnings };
  }
}
