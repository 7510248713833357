// The first half of the "Whose move" rule: the moves that GitHub's facts hold. move.ts is the second.
import type { TodoType } from '../records';
import type { IssueFacts, PullFacts, PullSummary } from '../records/github';
import { MOVE_KINDS, MOVE_VERBS, type Move } from '../records/move';
import { oneLine, shorten } from '../text';
import { isLater, type Instant } from '../time/day';
import { needEvent, remarkEvent, type MoveEvent } from './move-events';
import { needsOf } from './pull-needs';
import { withRemarks } from './remark-events';
import { authorWait, reviewEvent } from './review-events';

const LONGEST_QUOTE = 200;

export interface MoveEvidence {
  type: TodoType;
  /** The item's own pull request, or those of its issue or workstream. */
  pulls: (PullSummary | PullFacts)[];
  issue?: IssueFacts;
  /** The user, or a Slack thread, has said that the user's last review is answered. */
  unblocked?: boolean;
  /** The moves that the last refresh found. */
  before: Move[];
  now: Instant;
}

function ownPullEvents(pull: PullSummary): MoveEvent[] {
  const events = needsOf(pull).flatMap((need) => (need === 'finish-draft' ? [] : [needEvent(pull, need)]));
  return withRemarks(events, pull);
}

function eventsOf(pull: PullSummary | PullFacts, { type, unblocked = false }: MoveEvidence): MoveEvent[] {
  if (type === 'PR' || (pull.mine && type !== 'Review')) return ownPullEvents(pull);
  const isReview = 'kind' in pull && (type === 'Review' || pull.requested || pull.myReview !== null);
  return [
    pull.mention && remarkEvent(pull.mention, 'mentioned you'),
    isReview ? reviewEvent(pull, unblocked) : authorWait(pull),
  ].flatMap((event) => event ?? []);
}

/** Every move on an item's pull requests and issue, the most pressing first. */
export function findMoves(evidence: MoveEvidence): Move[] {
  const { pulls, issue, before, now } = evidence;
  const toMove = (event: MoveEvent, url: string, headOid = ''): Move => {
    const { kind, what, who = [], at, began, quote, quoteUrl = null } = event;
    // What is left after the user has answered the latest of several comments is no new move.
    const begun = before.find(
      (move) => kind === 'reply' && move.kind === kind && move.url === url && isLater(move.since, at),
    );
    const id = begun?.id ?? `${kind} ${url} ${at ?? headOid}`;
    const since = before.find((move) => move.id === id)?.since ?? at ?? began ?? now;
    const shortQuote = quote ? shorten(oneLine(quote), LONGEST_QUOTE) : null;
    return { id, kind, verb: MOVE_VERBS[kind], what, who, since, quote: shortQuote, url, quoteUrl };
  };
  const moves = pulls
    .filter(({ state }) => state === 'open')
    .flatMap((pull) => eventsOf(pull, evidence).map((event) => toMove(event, pull.url, pull.headOid)));
  if (issue?.state === 'open' && issue.mention)
    moves.push(toMove(remarkEvent(issue.mention, 'mentioned you'), issue.url));
  return moves.sort(
    (a, b) => MOVE_KINDS.indexOf(a.kind) - MOVE_KINDS.indexOf(b.kind) || a.since.localeCompare(b.since),
  );
}

/** These come and go with every build while nothing about them has changed. */
const RECURRING = /^(?:review|ask-review) /;

/** Which move ids are still worth remembering as seen or notified. Any other move that comes back is new. */
export const idsToKeep = (ids: string[], moves: Move[]): string[] =>
  ids.filter((id) => RECURRING.test(id) || moves.some((move) => move.id === id));
