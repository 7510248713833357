// Puts what has happened on a pull request into words, with who did it and when.
import type { PullSummary, Remark } from '../records/github';
import type { MoveKind } from '../records/move';
import { plural } from '../text';
import { isLater, type Instant } from '../time/day';
import {
  answeredReviewers,
  openChangeRequests,
  opinionsOfPeople,
  peopleAsked,
  reviewersToAskAgain,
  type Need,
} from './pull-needs';
import { pullStatus } from './pulls';

/** A move before it has been compared with those of the last refresh. */
export interface MoveEvent {
  kind: MoveKind;
  what: string;
  who?: string[];
  /** When someone acted. The same act at another time is a new move. */
  at?: Instant | null;
  /** When a state began, such as a red build. A state is one move for as long as it lasts on one commit. */
  began?: Instant | null;
  quote?: string;
  quoteUrl?: string;
}

const MOST_NAMED = 3;

/** `ana`, `ana and bo`, or `ana, bo, cy and 2 others`. */
export function listNames(names: string[]): string {
  const others = names.length - MOST_NAMED;
  const shown = others > 0 ? [...names.slice(0, MOST_NAMED), plural(others, 'other')] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

const timesOf = (acts: { at: Instant | null }[]) => acts.flatMap(({ at }) => at ?? []).sort();

export function remarkEvent(
  { by, at, text, url }: Remark,
  did: 'asked' | 'mentioned you' | 'commented',
): MoveEvent {
  return { kind: 'reply', what: `${by} ${did}`, who: [by], at, quote: text, quoteUrl: url };
}

function answerWait(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const answered = answeredReviewers(pull);
  const who = answered.map(({ reviewer }) => reviewer);
  const at = timesOf(answered.flatMap(({ answer }) => answer ?? [])).at(-1);
  return { what: `Waiting for ${listNames(who)} to look again`, who, at };
}

function missingRequest(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const who = reviewersToAskAgain(pull);
  if (who.length === 0) {
    const { readyAt, requestRemovedAt } = pull;
    const at = isLater(requestRemovedAt, readyAt) ? requestRemovedAt : readyAt;
    return { what: 'Nobody is asked to review it', at };
  }
  const reviewedAt = timesOf([...(pull.opinions ?? []), ...(pull.exchanges ?? [])]).at(-1);
  const asking = `${listNames(who)} to look again`;
  return isLater(pull.pushedAt, reviewedAt)
    ? { what: `You have pushed, so ask ${asking}`, who, at: pull.pushedAt }
    : { what: `Ask ${asking}`, who, at: reviewedAt };
}

function failure({ failingJobs = [] }: PullSummary): string {
  return failingJobs.length > 0 ? `${listNames(failingJobs)} failed` : 'CI failed';
}

function ejection(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const { reason = 'checks', at, by } = pull.leftQueue ?? {};
  if (by && reason !== 'checks') return { what: `${by} took it out of the merge queue`, who: [by], at };
  const cause = { checks: `: ${failure(pull)}`, conflicts: ': merge conflicts', manual: '', other: '' }[
    reason
  ];
  return { what: `Left the merge queue${cause}`, at };
}

function changeRequest(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const requests = openChangeRequests(pull);
  const who = requests.map(({ by }) => by);
  return {
    what: who.length > 0 ? `${listNames(who)} requested changes` : 'Changes were requested',
    who,
    at: timesOf(requests).at(-1),
    quote: requests.findLast(({ text }) => text !== '')?.text,
  };
}

function approval(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const approvals = opinionsOfPeople(pull, 'approved');
  const who = approvals.map(({ by }) => by);
  const status = pullStatus(pull);
  return {
    what: who.length > 0 ? status.replace('Approved', () => `Approved by ${listNames(who)}`) : status,
    who,
    began: timesOf(approvals).at(-1),
  };
}

function reviewWait(pull: PullSummary): Omit<MoveEvent, 'kind'> {
  const asked = peopleAsked(pull);
  const who = asked.map(({ name }) => name);
  return {
    what: who.length > 0 ? `Waiting for a review from ${listNames(who)}` : 'Waiting for a review',
    who,
    at: timesOf(asked)[0],
  };
}

/** What lies behind one need of the user's own pull request. */
export function needEvent(pull: PullSummary, kind: Exclude<Need, 'finish-draft'>): MoveEvent {
  const leftQueueFor = pull.queue === 'ejected' ? (pull.leftQueue?.reason ?? 'checks') : null;
  switch (kind) {
    case 'fix-ci':
      return leftQueueFor === 'checks'
        ? { kind, ...ejection(pull) }
        : { kind, what: failure(pull), began: pull.failedAt };
    case 'address-review':
      return { kind, ...changeRequest(pull) };
    case 'fix-conflicts':
      return leftQueueFor === 'conflicts' ? { kind, ...ejection(pull) } : { kind, what: 'Merge conflicts' };
    case 'update-branch':
      return { kind, what: 'Behind its base branch' };
    case 'requeue':
      return { kind, ...ejection(pull) };
    case 'merge':
      return { kind, ...approval(pull) };
    case 'unblock':
      return { kind, ...(leftQueueFor ? ejection(pull) : approval(pull)) };
    case 'ask-review':
      return { kind, ...missingRequest(pull) };
    case 'await-review':
      return { kind, ...reviewWait(pull) };
    case 'await-reply':
      return { kind, ...answerWait(pull) };
    case 'await-ci':
      return { kind, what: 'CI is running' };
    case 'await-queue':
      return { kind, what: 'In the merge queue' };
  }
}
