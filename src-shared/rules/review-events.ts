// Whose move it is on a pull request that someone else wrote.
import type { PullFacts, PullSummary } from '../records/github';
import { isAmong } from '../records/request-rules';
import { isLater } from '../time/day';
import type { MoveEvent } from './move-events';
import { isRed } from './pulls';

/** The status of a review that nobody asks for any more. */
export const WITHDRAWN = 'Review request withdrawn';

/** What makes a pull request not ready for review. */
export const flawsOf = (pull: PullSummary): string[] =>
  [pull.draft && 'draft', isRed(pull) && 'CI failing', pull.conflicts && 'merge conflicts'].filter(
    (flaw) => flaw !== false,
  );

/** A request to one of the user's chosen teams counts as one to the user, until they review. */
export function withTeamRequests(pull: PullFacts, teams: string[]): PullFacts {
  const request = pull.teamRequests?.findLast(({ name }) => isAmong(teams, name));
  if (!request || pull.requested || pull.mine || isLater(pull.lastReviewedAt, request.at)) return pull;
  const requested = pull.asked?.some(({ name }) => isAmong(teams, name)) ?? false;
  return { ...pull, requested, requestedAt: request.at };
}

/** Whether the latest request for the user's review has ended without one. */
export const isWithdrawn = ({ state, requested, requestedAt, lastReviewedAt }: PullFacts): boolean =>
  state === 'open' &&
  !requested &&
  !!requestedAt &&
  (lastReviewedAt === null || isLater(requestedAt, lastReviewedAt));

/** What has brought the user's review back to them, short of a new request: its dismissal or the author's answer. */
export function returnOfReview({ exchanges, dismissedAt, myReview }: PullFacts): MoveEvent | null {
  if (dismissedAt) return { kind: 'review', what: 'Your review was dismissed', at: dismissedAt };
  const answer = exchanges?.[0]?.answer;
  if (!answer || !myReview) return null;
  const { by, at, text, url, inThread } = answer;
  return inThread
    ? { kind: 'review', what: `${by} replied to your comments`, who: [by], at }
    : { kind: 'review', what: `${by} wrote`, who: [by], at, quote: text, quoteUrl: url };
}

export function authorWait(pull: PullSummary, reason = flawsOf(pull).join(', ')): MoveEvent {
  const what = `Waiting for ${pull.author ?? 'its author'}${reason && `: ${reason}`}`;
  return { kind: 'await-author', what, who: pull.author && !pull.authorIsBot ? [pull.author] : [] };
}

function request({ author, myReview, requestedAt }: PullFacts): MoveEvent {
  const again = myReview ? ' again' : '';
  const what = author ? `${author} asked for your review${again}` : `Your review was requested${again}`;
  return { kind: 'review', what, who: author ? [author] : [], at: requestedAt };
}

/** `unblocked` means that the user, or a Slack thread, has said that their last review is answered. */
export function reviewEvent(pull: PullFacts, unblocked: boolean): MoveEvent | null {
  const { myReview, requested } = pull;
  const isReady = flawsOf(pull).length === 0;
  if (requested && isReady) return pull.authorIsBot ? null : request(pull);
  const returned = returnOfReview(pull);
  if (returned) return returned;
  if (isWithdrawn(pull)) return null;
  if (!isReady && (requested || !myReview)) return authorWait(pull);
  if (!myReview) return null;
  if (unblocked) return { kind: 'review', what: 'Ready for another look' };
  const reason = myReview.verdict === 'approved' ? 'you approved it' : 'you reviewed it';
  const at = pull.exchanges?.[0]?.at ?? myReview.at;
  const push = isLater(pull.pushedAt, at) ? ', and they have pushed since' : '';
  return { ...authorWait(pull, reason + push), at };
}
