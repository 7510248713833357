/** The shapes that the fragments in queries.ts return. Enum values are plain strings, as GitHub adds new ones. */

export interface List<T> {
  nodes: (T | null)[] | null;
}

export const listed = <T>(list: List<T> | null | undefined): T[] =>
  (list?.nodes ?? []).filter((node) => node !== null);

export const instant = (time: string | null | undefined) => (time ? new Date(time).toISOString() : null);

export const latest = (times: (string | null | undefined)[]) =>
  times
    .flatMap((time) => instant(time) ?? [])
    .sort()
    .at(-1) ?? null;

/** The end of a longer list. */
export interface LastPage<T> extends List<T> {
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

type Count = { totalCount: number } | null;
export type Actor = { __typename: string; login?: string; slug?: string } | null;

/** A deleted account has no author, and GitHub shows it as "ghost". */
export const loginOf = (actor: Actor | undefined) => actor?.login ?? 'ghost';

/** Many bots run under an ordinary account, which only its name gives away. */
export const isBot = (actor: Actor | undefined) =>
  actor?.__typename === 'Bot' || /(\[bot\]|-bot|-robot)$/i.test(actor?.login ?? '');

export interface Said {
  publishedAt: string | null;
  viewerDidAuthor: boolean;
  author: Actor;
  body: string;
  url: string;
}

interface ReviewNode extends Omit<Said, 'publishedAt'> {
  state: string;
  submittedAt: string | null;
}

/** What pull requests and issues have in common: a description, and comments on it. */
export interface Discussed extends Omit<Said, 'publishedAt'> {
  createdAt: string;
  comments: List<Said>;
  commentCount: Count;
}

export interface QueueEvent {
  __typename: string;
  createdAt?: string;
  reason?: string | null;
  beforeCommit?: { oid: string } | null;
  actor?: Actor;
}

export interface Mergeability {
  url: string;
  mergeable: string;
  mergeStateStatus?: string | null;
}

export interface PullLook extends Mergeability {
  __typename: 'PullRequest';
  id: string;
  title: string;
  state: string;
  isDraft: boolean;
  updatedAt: string;
  headRefOid: string;
  stack?: { size: number } | null;
  stackEntry?: { position: number } | null;
  reviewDecision: string | null;
  totalCommentsCount?: number | null;
  isMergeQueueEnabled?: boolean;
  mergeQueueEntry?: { state: string } | null;
  queue?: List<QueueEvent>;
  commits: List<{ commit: { statusCheckRollup: { state: string } | null } }>;
  /** Tend sets this when the token may not read the rollup. */
  checksForbidden?: boolean;
  threadStates: (List<{ isResolved: boolean }> & { totalCount: number }) | null;
  reviewCount: Count;
  dismissedCount: Count;
  requestCount: Count;
  commentCount: Count;
}

type Reviews = List<{ state: string; submittedAt: string | null }> | null;

/** Who wrote or committed a commit. `user` is null when no account has their address. */
export type GitActor = { name: string | null; user: { login: string } | null } | null;

export interface CommitNode {
  authoredDate: string;
  committedDate: string;
  author: GitActor;
  committer: GitActor;
  parents: { totalCount: number };
}

export interface PullNode extends PullLook, Discussed {
  mergedAt: string | null;
  closedAt: string | null;
  headRefName: string;
  baseRefName: string;
  additions: number;
  deletions: number;
  changedFiles: number;
  latestCommits: List<{ commit: CommitNode }> | null;
  latestOpinionatedReviews: List<ReviewNode> | null;
  recentReviews: List<ReviewNode> | null;
  myOpinion: Reviews;
  myComment: Reviews;
  reviewRequests: List<{ requestedReviewer: Actor }> | null;
  events: List<{
    removed?: { __typename: string } | null;
    __typename: string;
    createdAt: string;
    actor?: Actor;
    requestedReviewer?: Actor;
    review?: { viewerDidAuthor: boolean } | null;
  }>;
}

interface IssueLook<Pull = PullLook> {
  __typename: 'Issue';
  id: string;
  url: string;
  title: string;
  issueState: string;
  stateReason?: string | null;
  updatedAt: string;
  closedAt: string | null;
  commentCount: Count;
  linked?: (List<Pull> & { totalCount: number }) | null;
}

export interface IssueNode extends IssueLook<PullNode>, Discussed {
  reopened: List<{ createdAt: string }>;
}

export interface ThreadNode {
  isResolved: boolean;
  path: string;
  opening: List<Said & { state: string }>;
  comments: List<Said & { state: string }> & { totalCount: number };
}

interface CheckRunNode {
  __typename: 'CheckRun';
  name: string;
  conclusion: string | null;
  startedAt: string | null;
  completedAt: string | null;
  detailsUrl: string | null;
  checkSuite: {
    workflowRun: { databaseId: number | null; event: string; workflow: { name: string } } | null;
  } | null;
}

/** A commit status, which is how services outside GitHub Actions often report. */
interface StatusNode {
  __typename: 'StatusContext';
  context: string;
  state: string;
  targetUrl: string | null;
  createdAt: string;
}

export type CheckNode = CheckRunNode | StatusNode;

export interface CommitChecks {
  oid: string;
  statusCheckRollup: { contexts: LastPage<CheckNode> | null } | null;
}

export interface ThreadsAndJobsNode {
  reviewThreads: LastPage<ThreadNode>;
  commits: List<{ commit: CommitChecks }>;
  removal?: List<{ beforeCommit: CommitChecks | null }>;
}

export type Look = PullLook | IssueLook;
export type Item = PullNode | IssueNode;
