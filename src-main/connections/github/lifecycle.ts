import type { Adjustment, Item } from '../../../src-shared/records';
import type { Facts, IssueFacts, PullFacts, PullSummary } from '../../../src-shared/records/github';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Instant } from '../../../src-shared/time/day';
import { isApprovedAndGreen, mergedCount, pullStatus } from '../../../src-shared/rules/pulls';
import { flawsOf, isWithdrawn, returnOfReview, WITHDRAWN } from '../../../src-shared/rules/review-events';

/** What GitHub's facts say that a todo should look like. */
export interface Judgement {
  status: string;
  /** When its work ended. */
  finishedAt: Instant | null;
  /** Whether a todo that GitHub finished should open again now that it is not finished. */
  mayReopen: boolean;
  /** When GitHub last called for more work, which reopens even a todo that was finished by hand before then. */
  revivedAt: Instant | null;
  /** GitHub has called for more work without saying when, which reopens a todo whenever it was finished. */
  revivedUndated?: boolean;
  adjustment: Adjustment | null;
  pulls: (PullSummary | PullFacts)[];
  note: string | null;
  /** The review of the user's that blocks it. */
  blockedBy: Instant | null;
  /** The pull requests that were closed unmerged, when only they keep a workstream from finishing. */
  abandoned: PullSummary[];
}

export interface Evidence {
  now: Instant;
  /** The todo's own pull request or issue. */
  main: Facts | undefined;
  /** The pull requests that the user put under it. Undefined is one that could not be read. */
  members: (PullFacts | undefined)[];
  /** A review of the user's whose block they, or Slack, have lifted. */
  cleared: Instant | null;
  /** The user put pull requests under it a moment ago, so the list may not be whole. */
  planningSince: Instant | null;
  /** Whether a todo that is grouped under it is open. */
  holdsOpenTodos: boolean;
}

const NOTHING = {
  finishedAt: null,
  mayReopen: true,
  revivedAt: null,
  adjustment: null,
  note: null,
  blockedBy: null,
  abandoned: [],
};

/** A pull request of the user's that can merge is a quick win, until the merge queue takes it over. */
function authorsView(
  pulls: PullSummary[],
  own = pulls.filter(({ mine }) => mine),
): Pick<Judgement, 'pulls' | 'adjustment'> {
  const isQuickWin = own.some((pull) => isApprovedAndGreen(pull) && pull.queue !== 'queued');
  return { pulls, adjustment: isQuickWin ? { priority: 'P1', reason: 'approved and green' } : null };
}

function judgePull(pull: PullFacts, now: Instant): Judgement {
  return {
    ...NOTHING,
    ...authorsView([pull], [pull]),
    status: pullStatus(pull),
    finishedAt: pull.state === 'open' ? null : (pull.closedAt ?? now),
  };
}

/** Why a review that the user has given is no longer blocked, or null while the author has to act. */
function backWithReviewer(pull: PullFacts): string | null {
  if (pull.requested) return 'Your review was requested again';
  const answer = returnOfReview(pull);
  if (!answer?.quote) return answer?.what ?? null;
  return `${answer.what}: “${shorten(oneLine(answer.quote), 200)}”`;
}

function judgeReview(pull: PullFacts, { now, cleared }: Evidence): Judgement {
  const { myReview, requested, dismissedAt = null } = pull;
  const base = { ...NOTHING, pulls: [pull], mayReopen: requested || dismissedAt !== null };
  const approvedAt = myReview?.verdict === 'approved' && !requested ? myReview.at : null;
  if (pull.state !== 'open')
    return { ...base, status: pullStatus(pull), finishedAt: approvedAt ?? pull.closedAt ?? now };
  if (approvedAt) return { ...base, status: 'Approved', finishedAt: approvedAt };

  const note = myReview || dismissedAt ? backWithReviewer(pull) : null;
  if (!note && isWithdrawn(pull))
    return {
      ...base,
      status: WITHDRAWN,
      adjustment: { priority: 'P3', reason: 'the request was withdrawn' },
    };
  if (myReview && !note && cleared !== myReview.at) {
    return {
      ...base,
      status: '[BLOCKED] Reviewed, awaiting author',
      adjustment: { priority: 'P5', reason: 'blocked' },
      blockedBy: myReview.at,
    };
  }
  const flaws = flawsOf(pull);
  return {
    ...base,
    status: ['Pending', ...flaws].join(', '),
    adjustment: flaws.length > 0 ? { priority: 'P3', reason: 'the PR is not ready' } : null,
    revivedAt: requested && myReview ? (pull.requestedAt ?? myReview.at) : dismissedAt,
    note,
  };
}

/** Each pull request once, whether the user listed it, GitHub links it, or both. */
function allPulls(issue: Facts | undefined, members: Evidence['members']): PullSummary[] {
  const all = [
    ...(issue?.kind === 'issue' ? issue.pulls : []),
    ...members.filter((pull) => pull !== undefined),
  ];
  return [...new Map(all.map((pull) => [pull.url.toLowerCase(), pull])).values()];
}

const CLOSED_AS: Record<string, string> = {
  'not-planned': 'Closed as not planned',
  duplicate: 'Closed as a duplicate',
};

function judgeIssue(issue: IssueFacts, { now, members }: Evidence): Judgement {
  const pulls = allPulls(issue, members);
  const base = { ...NOTHING, ...authorsView(pulls) };
  if (issue.state === 'closed') {
    return {
      ...base,
      status: CLOSED_AS[issue.stateReason ?? ''] ?? 'Closed',
      finishedAt: issue.closedAt ?? now,
    };
  }
  const reopened = issue.stateReason === 'reopened';
  const status = [reopened ? 'Reopened' : 'Open', pulls.length > 0 && mergedCount(pulls)]
    .filter(Boolean)
    .join(', ');
  const revivedAt = reopened ? (issue.reopenedAt ?? issue.closedAt ?? null) : null;
  return { ...base, status, revivedAt, ...(reopened && revivedAt === null && { revivedUndated: true }) };
}

function judgeWorkstream(evidence: Evidence): Judgement | null {
  const { now, main, members, planningSince, holdsOpenTodos } = evidence;
  const pulls = allPulls(main, members);
  if (pulls.length === 0) return null;
  const unknown = members.filter((pull) => pull === undefined).length;
  // Someone who enters a workstream begins with its past. A merge that comes afterwards is news, and ends the wait.
  const isBeingEntered = planningSince && members.every((pull) => (pull?.closedAt ?? '') <= planningSince);
  const nothingIsOpen =
    !isBeingEntered &&
    !holdsOpenTodos &&
    unknown === 0 &&
    (members.length > 0 || main?.state !== 'open') &&
    pulls.every(({ state }) => state !== 'open');
  const abandoned = nothingIsOpen ? pulls.filter(({ state }) => state === 'closed') : [];
  return {
    ...NOTHING,
    ...authorsView(pulls),
    status: mergedCount(pulls, pulls.length + unknown),
    finishedAt: nothingIsOpen && abandoned.length === 0 ? now : null,
    abandoned,
  };
}

/** Null when the facts say nothing about this todo. */
export function judge(todo: Item, evidence: Evidence): Judgement | null {
  const { main, now } = evidence;
  if (todo.type === 'Workstream') return judgeWorkstream(evidence);
  if (!main) return null;
  if (main.kind === 'issue') return judgeIssue(main, evidence);
  if (todo.type === 'Review') return judgeReview(main, evidence);
  // An Issue that names only a pull request is not finished by it: one issue may need several.
  return todo.type === 'PR' ? judgePull(main, now) : { ...judgePull(main, now), finishedAt: null };
}
