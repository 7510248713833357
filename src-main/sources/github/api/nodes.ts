/** The shapes that the fragments in queries.ts return. Enum values are plain strings, as GitHub adds new ones. */

export interface List<T> {
  nodes: (T | null)[] | null;
}

export const listed = <T>(list: List<T> | null | undefined): T[] =>
  (list?.nodes ?? []).filter((node) => node !== null);

type Count = { totalCount: number } | null;
export type Actor = { __typename: string; login?: string } | null;

export interface Said {
  publishedAt: string | null;
  viewerDidAuthor: boolean;
  author: Actor;
}

export interface QueueEvent {
  __typename: string;
  createdAt?: string;
  reason?: string | null;
  beforeCommit?: { oid: string } | null;
}

export interface PullLook {
  __typename: 'PullRequest';
  id: string;
  url: string;
  title: string;
  state: string;
  isDraft: boolean;
  updatedAt: string;
  headRefOid: string;
  mergeable: string;
  reviewDecision: string | null;
  totalCommentsCount?: number | null;
  isMergeQueueEnabled?: boolean;
  mergeQueueEntry?: { state: string } | null;
  queue?: List<QueueEvent>;
  commits: List<{ commit: { statusCheckRollup: { state: string } | null } }>;
  reviewCount: Count;
  dismissedCount: Count;
  requestCount: Count;
  commentCount: Count;
}

export interface PullBrief extends PullLook {
  viewerDidAuthor: boolean;
  latestOpinionatedReviews: List<{ state: string }> | null;
}

type Reviews = List<{ state: string; submittedAt: string | null }> | null;

export interface PullNode extends PullBrief {
  author: Actor;
  mergedAt: string | null;
  closedAt: string | null;
  myOpinion: Reviews;
  myComment: Reviews;
  reviewRequests: List<{ requestedReviewer: Actor }> | null;
  asked: List<{ createdAt: string; requestedReviewer: Actor }>;
  comments: List<Said & { body: string }>;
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

export interface IssueNode extends IssueLook<PullBrief> {
  reopened: List<{ createdAt: string }>;
}

export interface ThreadsNode {
  reviewThreads: List<{
    opening: List<Said & { state: string }>;
    comments: List<Said & { state: string }>;
  }> & { pageInfo: { hasPreviousPage: boolean; startCursor: string | null } };
}

export type Look = PullLook | IssueLook;
export type Item = PullNode | IssueNode;
