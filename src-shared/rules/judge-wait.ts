// The rule that says whether the event that an item waits for has happened.
import type { Item } from '../records';
import type { IssueFacts, PullFacts, Snapshot } from '../records/github';
import type { Wait, WaitState } from '../records/wait-fields';
import type { Due, Instant } from '../time/day';
import { isOverdue, momentAt, type Moment } from '../time/moment';
import { fullDue } from '../time/date-words';
import { awaitedLabel } from './wait';

export type WaitVerdict = Omit<WaitState, 'since'>;

export const STILL_WAITING: WaitVerdict = { status: 'waiting', evidence: null, at: null };

const verdict =
  (status: WaitVerdict['status']) =>
  (evidence: string, at: Instant | null = null): WaitVerdict => ({ status, evidence, at });
export const ready = verdict('ready');
export const impossible = verdict('impossible');

interface Review {
  by: string;
  at: Instant | null;
}

/** The reviews that people have given, the earliest first. A review that is only comments counts. */
function reviewsOf({ opinions = [] }: PullFacts, details: Snapshot['details']): Review[] {
  const others = (details?.[0]?.reviewers ?? [])
    .filter(({ state }) => state !== 'requested')
    .map(({ name, bot, at }) => ({ by: name, bot, at }));
  return [...opinions, ...others]
    .filter(({ bot }) => !bot)
    .sort((a, b) => (a.at ?? '').localeCompare(b.at ?? ''));
}

function judgeUnreviewed(
  name: string,
  by: Due,
  pull: PullFacts,
  [first]: Review[],
  now: Moment,
): WaitVerdict {
  const isLate = (at: Instant | null) =>
    at !== null && isOverdue(by, now) && isOverdue(by, momentAt(at, now.zone));
  if (first && !isLate(first.at)) return impossible(`${name} was reviewed in time by ${first.by}`, first.at);
  if (pull.state !== 'open')
    return impossible(`${name} was ${pull.state}, so it needs no review`, pull.closedAt);
  if (!isOverdue(by, now)) return STILL_WAITING;
  return ready(
    `${name} had no review by ${fullDue(by)}${first ? `, but ${first.by} has reviewed it since` : ''}`,
  );
}

function judgePull(wait: Wait, pull: PullFacts, reviews: Review[], now: Moment): WaitVerdict | null {
  const { event, by } = wait;
  const { state, closedAt, checks } = pull;
  const name = awaitedLabel(wait);
  if (event === 'unreviewed') return by ? judgeUnreviewed(name, by, pull, reviews, now) : null;
  if (event === 'reviewed' && reviews[0])
    return ready(`${name} was reviewed by ${reviews[0].by}`, reviews[0].at);
  if (state === 'closed')
    return (event === 'closed' ? ready : impossible)(`${name} was closed without merging`, closedAt);
  if (event === 'green' && checks === 'unavailable') return null;
  if (event === 'green' && checks === 'passing') return ready(`${name} went green`);
  if (event === 'approved' && pull.decision === 'approved') return ready(`${name} was approved`);
  if (state === 'open') return STILL_WAITING;
  if (event === 'green')
    return checks === 'pending' ? STILL_WAITING : impossible(`${name} merged without going green`, closedAt);
  if (event === 'approved' || event === 'reviewed')
    return impossible(`${name} merged without being ${event}`, closedAt);
  return ready(`${name} merged`, closedAt);
}

function judgeIssue(wait: Wait, { state, stateReason, closedAt }: IssueFacts): WaitVerdict {
  const name = awaitedLabel(wait);
  if (wait.event !== 'closed' && wait.event !== 'done')
    return impossible(`${name} is an issue, not a pull request`);
  if (state === 'open') return STILL_WAITING;
  if (stateReason !== 'not-planned' && stateReason !== 'duplicate')
    return ready(`${name} was closed`, closedAt);
  const reason = stateReason === 'duplicate' ? 'a duplicate' : 'not planned';
  return (wait.event === 'closed' ? ready : impossible)(`${name} was closed as ${reason}`, closedAt);
}

/** Judges a condition by what GitHub has just said. Null means that the answer does not tell. */
export function judgeGitHubWait(
  wait: Wait,
  { facts, details }: Pick<Snapshot, 'facts' | 'details'>,
  now: Moment,
): WaitVerdict | null {
  return facts.kind === 'issue'
    ? judgeIssue(wait, facts)
    : judgePull(wait, facts, reviewsOf(facts, details), now);
}

/** Judges a condition about another item, which is undefined if it has been deleted. */
export function judgeItemWait(
  { on }: Wait,
  awaited: Pick<Item, 'done' | 'dismissed' | 'trashedAt'> | undefined,
): WaitVerdict {
  if (awaited?.dismissed) return impossible(`${on} was dismissed`);
  if (awaited?.done) return ready(`${on} is done`);
  return !awaited || awaited.trashedAt ? impossible(`${on} was removed`) : STILL_WAITING;
}
