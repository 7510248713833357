import type { Instant } from '../time/day';

export type Checks = 'passing' | 'failing' | 'pending' | 'none';

/** A pull request as GitHub shows it to the connected user. */
export interface PullSummary {
  url: string;
  title: string;
  state: 'open' | 'merged' | 'closed';
  draft: boolean;
  /** The user is its author. */
  mine: boolean;
  headOid: string;
  conflicts: boolean;
  checks: Checks;
  /** This is null when no approval or change request is in force. */
  decision: 'approved' | 'changes-requested' | null;
  /** How many people and teams are asked to review it now. */
  reviewersAsked: number;
  /** `ejected` means that it left the merge queue without merging, and has not changed since. */
  queue: 'queued' | 'ejected' | null;
  /** Its base branch merges through a queue. */
  usesQueue: boolean;
}

export interface PullFacts extends PullSummary {
  kind: 'pull';
  author: string | null;
  /** When it merged or closed. */
  closedAt: Instant | null;
  /** The user's last approval or change request. Without either, it is their last comment review. */
  myReview: { verdict: 'approved' | 'changes-requested' | 'commented'; at: Instant } | null;
  /** The user personally is among the requested reviewers. */
  requested: boolean;
  /** The people who are asked to review it now. */
  reviewers?: string[];
  /** The latest request to the user personally. */
  requestedAt: Instant | null;
  /** The latest answer by another person in a thread after a comment of the user's. */
  reply: { by: string; at: Instant } | null;
  /** The latest comments on the conversation by other people, oldest first. */
  comments: { by: string; at: Instant; text: string }[];
  /** A value that changes whenever anything happens to the pull request. */
  activity: string;
}

export interface IssueFacts {
  kind: 'issue';
  url: string;
  title: string;
  state: 'open' | 'closed';
  stateReason: 'completed' | 'not-planned' | 'duplicate' | 'reopened' | null;
  closedAt: Instant | null;
  reopenedAt: Instant | null;
  /** The pull requests that would close it, closed ones included. */
  pulls: PullSummary[];
  activity: string;
}

export type Facts = PullFacts | IssueFacts;

/** How many requests GitHub's rate limit still allows in this hour. */
export interface Budget {
  remaining: number;
  limit: number;
  resetAt: Instant;
}

export interface ScanHit {
  kind: 'review' | 'issue' | 'pull';
  url: string;
  title: string;
  draft: boolean;
  /** For a pull request, the issues that it would close. */
  closes: string[];
}

export type PullAction = 'ready' | 'request-review' | 'rerun' | 'merge' | 'enqueue';

/** What GitHub's facts mean for one todo. It is stored beside what the user set, never over it. */
export interface Observed {
  /** This is shown in place of the user's status. Setting a status clears it until GitHub's state changes again. */
  status: string | null;
  /** The todo's own pull request, or those of its issue or workstream. */
  pulls: PullSummary[];
  /** Why a review is the user's move again, quoting the reply if there is one. */
  note: string | null;
}

/** What is kept about a pull request or issue from one refresh to the next. */
export interface Snapshot {
  nodeId: string;
  /** A small query returns this for each item. The item is fetched in full only when it differs. */
  signature: string;
  facts: Facts;
}
