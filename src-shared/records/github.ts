import type { Instant } from '../time/day';
import type { PullDetails } from './github-details';
import type { Move } from './move';

/** `unavailable` means that the token may not read them. */
export type Checks = 'passing' | 'failing' | 'pending' | 'none' | 'unavailable';

/** What branch protection says. `unstable` can merge although a check is not green, and `dirty` has conflicts. */
export type MergeState = 'clean' | 'unstable' | 'blocked' | 'behind' | 'dirty' | 'unknown';

/** Something that another person wrote. It is never a bot's. */
export interface Remark {
  by: string;
  at: Instant;
  /** A short excerpt on one line, which holds the question or the mention. */
  text: string;
  url: string;
}

/** The approval or change request in force from someone with write access. */
export interface Opinion {
  by: string;
  bot: boolean;
  verdict: 'approved' | 'changes-requested';
  at: Instant | null;
  /** A short excerpt of the review, which may be empty. */
  text: string;
}

/** Where things stand between a pull request's author and one person who has reviewed it. */
export interface Exchange {
  reviewer: string;
  /** A comment never takes the place of an earlier verdict. */
  verdict: Opinion['verdict'] | 'commented' | 'dismissed';
  /** When the reviewer last wrote anything there. */
  at: Instant;
  /** Their review comments that the author has not answered in words, with one for each unresolved thread. */
  unanswered: Remark[];
  /** The author's latest answer to them since `at`. */
  answer: (Remark & { inThread: boolean }) | null;
}

/** A review that is asked for and not yet given. */
export interface ReviewRequest {
  /** A login, or a team as `org/team`. */
  name: string;
  kind: 'user' | 'team' | 'bot';
  at: Instant | null;
  /** Who asked. */
  by: string | null;
  /** They have reviewed it before. */
  again?: boolean;
}

export interface QueueExit {
  /** Only `checks`, which failed or timed out, makes the pull request red. */
  reason: 'checks' | 'conflicts' | 'manual' | 'other';
  at: Instant | null;
  /** The person who removed it. This is null when the queue did. */
  by: string | null;
}

/** Who did what on a pull request, and when. */
export interface PullContext {
  /** This is null for a deleted account. */
  author: string | null;
  authorIsBot: boolean;
  additions: number;
  deletions: number;
  changedFiles: number;
  /** When it was opened, or last marked ready for review. */
  readyAt: Instant | null;
  /** When a person or a team was last taken off its requested reviewers. */
  requestRemovedAt: Instant | null;
  /** GitHub gives no time for a push, so this is the earliest that its author's last one can have happened. */
  pushedAt: Instant | null;
  mergeState: MergeState;
  /** It is part of a stack on GitHub, which Tend does not merge. */
  stacked: boolean;
  /** The jobs that fail on its head, or on the queue's commit after an ejection. */
  failingJobs: string[];
  /** One of them is in a GitHub Actions run that has ended, so GitHub can start it again. */
  canRerun: boolean;
  /** When the last of those jobs ended. */
  failedAt: Instant | null;
  /** This is set while `queue` is `ejected`. */
  leftQueue: QueueExit | null;
  opinions: Opinion[];
  asked: ReviewRequest[];
  /** On someone else's pull request, only the user's own. */
  exchanges: Exchange[];
  /** The user's latest comment, review or reply. */
  myLastWordAt: Instant | null;
  /** On the user's own pull request, the latest question that they have not answered in words. */
  question: Remark | null;
  /** The latest mention of the user that they have not answered in words. */
  mention: Remark | null;
}

/** A pull request as GitHub shows it to the connected user. One stored by an older version has no context. */
export interface PullSummary extends Partial<PullContext> {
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
  /** The requests to teams, oldest first, whether or not they still stand. */
  teamRequests?: { name: string; at: Instant }[];
  /** The user's latest review of any kind, which ends the requests before it. */
  lastReviewedAt?: Instant | null;
  /** When the user's verdict was dismissed, unless they have reviewed it since. */
  dismissedAt?: Instant | null;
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
  /** The latest mention of the user that they have not answered. */
  mention?: Remark | null;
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
  author: string;
  authorIsBot: boolean;
  /** For a pull request, the issues that it would close. */
  closes: string[];
}

export type PullAction = 'ready' | 'request-review' | 'rerun' | 'merge' | 'enqueue' | 'update-branch';

/** What GitHub's facts mean for one todo. It is stored beside what the user set, never over it. */
export interface Observed {
  /** This is shown in place of the user's status. Setting a status clears it until GitHub's state changes again. */
  status: string | null;
  /** The todo's own pull request, or those of its issue or workstream. */
  pulls: PullSummary[];
  /** Why a review is the user's move again, quoting the reply if there is one. */
  note: string | null;
  /** The most pressing first. A todo stored by an older version has none until its next refresh. */
  moves?: Move[];
  /** When the user last reviewed the todo's pull request, if they have. */
  reviewedAt?: Instant;
}

/** What is kept about a pull request or issue from one refresh to the next. */
export interface Snapshot {
  nodeId: string;
  /** A small query returns this for each item. The item is fetched in full only when it differs. */
  signature: string;
  /** The same for changes that are not activity. A snapshot stored by an older version has none, so it differs. */
  detailSignature?: string;
  facts: Facts;
  /** The details of the pull request, or of each one that is linked to the issue. */
  details?: PullDetails[];
  /** An issue's description. */
  body?: string;
}
