import { refIn, type GitHubRef } from '../../../src-shared/text/github-ref';
import type { Item } from '../../../src-shared/records';
import type { Flake, PullDetails } from '../../../src-shared/records/github-details';
import { subjectOf } from '../../../src-shared/rules/label';
import type { ItemView } from '../../../src-shared/rules/views';
import type { StepKind } from '../../../src-shared/rules/launchers';

/** What a worktree is for. Without a pull request, the work goes on a new branch. */
export interface Target {
  /** As `owner/repo`, in lower case. */
  repository: string | null;
  /** The worktree's folder. It holds nothing that another person wrote. */
  folder: string;
  /** A branch whose name starts with this belongs to the todo. */
  prefix: string;
  newBranch: string;
  /** The branches of the todo's merged pull requests. New work does not go on them. */
  merged: string[];
  /** `myFork` is where the user's fork would be, as `owner/repo`. It is null for another person's pull request. */
  pull: { number: number; branch?: string; base?: string; myFork: string | null } | null;
}

export const repositoryOf = ({ owner, repo }: GitHubRef): string => `${owner}/${repo}`.toLowerCase();

export function issueOf(todo: Item): GitHubRef | null {
  if (todo.type === 'Workstream') return refIn(todo.work?.issue) ?? null;
  return todo.type === 'Issue' ? subjectOf(todo) : null;
}

/** The todo's own pull request or, under an issue or a workstream, the user's most pressing open one. */
function pullOf(todo: ItemView): GitHubRef | null {
  if (todo.type === 'PR' || todo.type === 'Review') return subjectOf(todo);
  const open = todo.observed?.pulls.filter(({ state, mine }) => state === 'open' && mine) ?? [];
  return refIn((open.find(({ url }) => url === todo.moveDetail?.url) ?? open[0])?.url) ?? null;
}

/** The first few words of a title, in the characters that are safe in any branch name. */
const slugOf = (title: string): string =>
  (
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]{1,20}/g) ?? ['work']
  )
    .slice(0, 6)
    .join('-');

const linkedRepository = ({ link }: ItemView) =>
  /^https:\/\/github\.com\/([\w-]+\/[\w.-]+)/.exec(link ?? '')?.[1]?.toLowerCase() ?? null;

export const mergedBranches = ({ observed }: Item, details: PullDetails[]): string[] =>
  details
    .filter(({ url }) => observed?.pulls.some((pull) => pull.url === url && pull.state === 'merged'))
    .map(({ branch }) => branch);

export function targetOf(todo: ItemView, details: PullDetails[], flake: Flake | null): Target {
  const pull = pullOf(todo);
  if (pull) {
    const isIt = ({ url }: { url: string }) => {
      const ref = refIn(url);
      return ref?.number === pull.number && repositoryOf(ref) === repositoryOf(pull);
    };
    const { branch, base } = details.find(isIt) ?? {};
    const { mine, author } = todo.observed?.pulls.find(isIt) ?? {};
    const myFork = mine ? repositoryOf({ ...pull, owner: author ?? pull.owner }) : null;
    const name = `pr-${pull.number}`;
    return {
      repository: repositoryOf(pull),
      folder: name,
      prefix: name,
      newBranch: name,
      merged: [],
      pull: { number: pull.number, branch, base, myFork },
    };
  }
  const issue = issueOf(todo);
  const prefix = `${issue?.number ?? todo.id.toLowerCase()}-`;
  return {
    repository: issue ? repositoryOf(issue) : (flake?.repository ?? linkedRepository(todo)),
    folder: issue ? `issue-${issue.number}` : todo.id.toLowerCase(),
    prefix,
    newBranch: prefix + slugOf(todo.title),
    merged: mergedBranches(todo, details),
    pull: null,
  };
}

export function stepKindOf(todo: Item, { pull }: Target): StepKind {
  if (todo.type === 'Review') return 'review';
  const isPlanning = todo.type === 'Issue' && !pull && todo.stage !== 'execute' && todo.stage !== 'draft-pr';
  return isPlanning ? 'plan' : 'code';
}
