// Whose move it is on a pull request that someone else wrote.
import { isReadyAgain } from './ready-again';
import type { PullFacts, PullSummary } from '../records/github';
import { isLater } from '../time/day';
import type { MoveEvent } from './move-events';
import { isRed } from './pulls';

/** What makes a pull request not ready for review. */
export const flawsOf = (pull: PullSummary): string[] =>
  [pull.draft && 'draft', isRed(pull) && 'CI failing', pull.conflicts && 'merge conflicts'].filter(
    (flaw) => flaw !== false,
  );

/** The latest comment since the user's review that asks for another look or, without one, the latest reply. */
export function answerToReview({ myReview, comments, reply }: PullFacts): MoveEvent | null {
  const asking = comments.findLast(({ at, text }) => isLater(at, myReview?.at) && isReadyAgain(text));
  if (asking)
    return {
      kind: 'review',
      what: `${asking.by} wrote`,
      who: [asking.by],
      at: asking.at,
      quote: asking.text,
    };
  if (!reply || !isLater(reply.at, myReview?.at)) return null;
  return { kind: 'review', what: `${reply.by} replied to your comments`, who: [reply.by], at: reply.at };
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
  const answer = answerToReview(pull);
  if (answer && !isLater(pull.myLastWordAt, answer.at)) return answer;
  if (!isReady && (requested || !myReview)) return authorWait(pull);
  if (!myReview || answer) return null;
  if (unblocked) return { kind: 'review', what: 'Ready for another look' };
  const reason = myReview.verdict === 'approved' ? 'you approved it' : 'you reviewed it';
  return { ...authorWait(pull, reason), at: myReview.at };
}
