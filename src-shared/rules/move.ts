// The second half of the "Whose move" rule: which of the moves from find-moves.ts counts, given what the user has said.
import { refIn, refLabel } from '../text/github-ref';
import type { Item } from '../records';
import { sideOf, type Move, type Side } from '../records/move';
import { oneLine } from '../text';
import { isBlocked, withoutBlocked } from './blocked';
import { statusOf } from './status';
import { isParked, waitLine } from './wait';
import { saysWaiting } from './waiting';

const MOST_REASONS = 3;

export type MoveState = Pick<
  Item,
  | 'type'
  | 'status'
  | 'description'
  | 'done'
  | 'checklist'
  | 'observed'
  | 'seenMoves'
  | 'wait'
  | 'waitState'
  | 'reply'
>;

const isWait = (status: string) => isBlocked(status) || saysWaiting(status);

/** The user's moves that they have not marked as seen. On an item that they say is waiting, only a remark counts. */
export function myMoves(item: MoveState): Move[] {
  if (item.done) return [];
  return (item.observed?.moves ?? []).filter(
    (move) =>
      sideOf(move.kind) === 'mine' &&
      !item.seenMoves.includes(move.id) &&
      (move.kind === 'reply' || !(isWait(statusOf(item)) || isParked(item))),
  );
}

/** What a pull request still needs although the user has marked it as seen. A seen remark needs nothing. */
export const seenNeed = ({ observed, seenMoves }: MoveState): Move | undefined =>
  observed?.moves?.find(({ id, kind }) => kind !== 'reply' && seenMoves.includes(id));

/** A move in one line. Under an issue or a workstream, it names the pull request. */
export function moveLine(
  { what, quote, url }: Move,
  { type, observed }: Pick<Item, 'type' | 'observed'>,
): string {
  const isMember = type !== 'PR' && type !== 'Review' && observed?.pulls.some((pull) => pull.url === url);
  const ref = isMember ? refIn(url) : undefined;
  return [ref && refLabel(ref), what, quote && `“${quote}”`].filter(Boolean).join(': ');
}

export interface WhoseMove {
  /** Who has to act. It is null for plain work, and for a move that the user has marked as seen. */
  move: Side | null;
  /** The reason for `move` in one line, or the evidence that has ended a wait. */
  why: string | null;
  /** The most pressing move, in parts. It is null when only the item's own words say that it waits. */
  moveDetail: Move | null;
}

const NOBODYS: WhoseMove = { move: null, why: null, moveDetail: null };

/** The other side's move, unless the user could get on with something meanwhile. */
function theirMove({ type, checklist, observed }: MoveState): Move | undefined {
  const { status, pulls = [], moves = [] } = observed ?? {};
  // A status set by hand on a review overrules the wait for its author.
  if (type === 'Review') return status ? moves.find(({ kind }) => sideOf(kind) === 'theirs') : undefined;
  const hasWorkLeft =
    moves.some(({ kind }) => sideOf(kind) === 'mine' && kind !== 'reply') ||
    checklist.some(({ done }) => !done) ||
    pulls.some(({ mine, draft, state }) => mine && draft && state === 'open');
  return hasWorkLeft ? undefined : moves.find(({ kind }) => sideOf(kind) === 'theirs');
}

/** The user's own words that say that an item waits, if it has any. */
function statedWait(item: MoveState): string | null {
  if (item.reply && !item.observed) return null;
  if (isWait(statusOf(item))) {
    const status = isWait(item.status) ? item.status : statusOf(item);
    return withoutBlocked(status) || 'Someone else has to act';
  }
  // The title of a pull request or an issue describes code, such as "Stop waiting for the lock".
  return !item.observed && !item.wait && saysWaiting(item.description) ? oneLine(item.description) : null;
}

export function whoseMove(item: MoveState): WhoseMove {
  if (item.done) return NOBODYS;
  const mine = myMoves(item);
  if (mine[0]) {
    const reasons = mine.slice(0, MOST_REASONS).map((move) => moveLine(move, item));
    return { move: 'mine', why: reasons.join(' · '), moveDetail: mine[0] };
  }
  if (isParked(item)) return { move: 'theirs', why: waitLine(item), moveDetail: null };
  const stated = statedWait(item);
  // Only on a review does GitHub set a status that waits. On any other item it is the user's, and comes first.
  const theirs = stated && item.type !== 'Review' ? undefined : theirMove(item);
  if (theirs) return { move: 'theirs', why: moveLine(theirs, item), moveDetail: theirs };
  return stated ? { move: 'theirs', why: stated, moveDetail: null } : { ...NOBODYS, why: waitLine(item) };
}
