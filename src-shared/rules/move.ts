// The second half of the "Whose move" rule: which of the moves from find-moves.ts counts, given what the user has said.
import { refIn, refLabel } from '../text/github-ref';
import type { Item } from '../records';
import { MOVE_VERBS, sideOf, type Move, type MoveKind, type Side } from '../records/move';
import { oneLine } from '../text';
import { addWorkingDays, workingDaysBetween } from '../time/calendar';
import { dayOf, type Instant } from '../time/day';
import { instantOf, isSnoozed, localOf, type Moment } from '../time/moment';
import { agentMove, isWithAgent, type WithAgent } from './agent-move';
import { isBlocked, withoutBlocked } from './blocked';
import { isPutOff } from './plan';
import { statusOf } from './status';
import { awaitedLabel, isParked, waitLine } from './wait';
import { awaitsNoPerson, namesSomeone, saysWaiting, titleWaits, whoIsAwaited } from './waiting';

/** After this many working days, a wait on a person is the user's to chase. */
export const CHASE_DAYS = 5;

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
  | 'titleWaitEnded'
> &
  WithAgent;

const isWait = (status: string) => isBlocked(status) || saysWaiting(status);

/** The user's moves that they have not marked as seen. On an item that they say is waiting, only a remark counts. */
export function myMoves(item: MoveState): Move[] {
  if (item.done) return [];
  const agents = agentMove(item);
  const onGitHub = (item.observed?.moves ?? []).filter(
    (move) =>
      !isWithAgent(move, item) &&
      sideOf(move.kind) === 'mine' &&
      !item.seenMoves.includes(move.id) &&
      (move.kind === 'reply' || !(isWait(statusOf(item)) || isParked(item))),
  );
  return agents && sideOf(agents.kind) === 'mine' ? [agents, ...onGitHub] : onGitHub;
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
  return !item.wait && titleWaits(item) ? oneLine(item.description) : null;
}

function statedPerson(item: MoveState): string | null {
  const texts = [statusOf(item), item.status, ...(titleWaits(item) ? [item.description] : [])];
  return texts.map(whoIsAwaited).find(Boolean) ?? null;
}

/** What choosing “Waiting for someone” writes: a bare block, or one that goes on “Waiting on”. */
const CHOSE_SOMEONE = /^\s*\[BLOCKED\](?:\s*$|(?: |.*; )Waiting on )/;

/** Whether the wait in these words of the item's is for someone who can be asked. */
function awaitsPerson(item: MoveState, words: string): boolean {
  if (awaitsNoPerson(words)) return false;
  const texts = [words, ...(titleWaits(item) ? [item.description] : [])];
  return CHOSE_SOMEONE.test(item.status) || texts.some(namesSomeone);
}

/** A block that gives only a reason is for neither a person nor a thing. */
const awaitsThing = (item: MoveState, words: string) =>
  awaitsNoPerson(words) || (saysWaiting(words) && !awaitsPerson(item, words));

/** Whether a change makes an item say that it waits, or passes its wait to someone else. A rewording does neither. */
export function beginsWait(before: MoveState, after: MoveState): boolean {
  const [old, next] = [statedWait(before), statedWait(after)];
  if (old === null || next === null) return next !== null;
  const [from, to] = [statedPerson(before), statedPerson(after)];
  return (
    (from !== null && to !== null && from !== to) || awaitsThing(before, old) !== awaitsThing(after, next)
  );
}

/** What an item waits for. */
export interface Awaited {
  /** A name, handles, `CI`, or the subject of a condition. It is null when nothing says who. */
  who: string | null;
  isPerson: boolean;
  since: Instant;
  /** The wait in one line. */
  words: string;
  /** The other side's move on GitHub, if that is what it waits for. */
  move: Move | null;
}

const MACHINES: Partial<Record<MoveKind, string>> = { 'await-ci': 'CI', 'await-queue': 'Merge queue' };

function awaitedOnGitHub(move: Move, item: MoveState): Awaited {
  const machine = MACHINES[move.kind];
  const handles = move.who.map((login) => `@${login}`).join(', ');
  // An author is left unnamed when it is a bot.
  const isPerson = !machine && (handles !== '' || move.kind !== 'await-author');
  return {
    who: machine ?? (handles || null),
    isPerson,
    since: move.since,
    words: moveLine(move, item),
    move,
  };
}

/** It is null unless the item waits for the other side. That holds while it is due to be chased, too. */
export function awaitedBy(item: Item & WithAgent): Awaited | null {
  if (item.done || myMoves(item).length > 0) return null;
  const move = agentMove(item);
  if (move) return { who: 'Agent', isPerson: false, since: move.since, words: moveLine(move, item), move };
  if (item.wait && isParked(item)) {
    const since = item.waitState?.since ?? item.createdAt;
    return { who: awaitedLabel(item.wait), isPerson: false, since, words: waitLine(item) ?? '', move: null };
  }
  const words = statedWait(item);
  // Only on a review does GitHub set a status that waits. On any other item it is the user's, and comes first.
  const theirs = words && item.type !== 'Review' ? undefined : theirMove(item);
  if (theirs) return awaitedOnGitHub(theirs, item);
  if (!words) return null;
  const since = item.waitStatedAt ?? item.createdAt;
  return { who: statedPerson(item), isPerson: awaitsPerson(item, words), since, words, move: null };
}

/** The move to chase a person. Its `since` is on the day that it came up. */
function chaseOf(item: Item, { who, isPerson, since, move }: Awaited, now: Moment): Move | null {
  if (!isPerson || isSnoozed(item, now) || isPutOff(item, now.today)) return null;
  const dayAt = (instant: Instant) => dayOf(localOf(instant, now.zone));
  const lastAsked = item.chasedAt && item.chasedAt > since ? item.chasedAt : since;
  const day = addWorkingDays(dayAt(lastAsked), CHASE_DAYS);
  if (day > now.today) return null;
  const days = `${workingDaysBetween(dayAt(since), now.today)} working days`;
  const holds = who?.includes(', ') ? 'have' : 'has';
  return {
    id: `chase ${item.uid} ${lastAsked}`,
    kind: 'chase',
    verb: MOVE_VERBS.chase,
    what: who ? `${who.replace(/^the /, 'The ')} ${holds} had it for ${days}` : `It has waited for ${days}`,
    who: move?.who ?? [],
    since: instantOf(day, now.zone, '00:00'),
    quote: null,
    url: move?.url ?? null,
    quoteUrl: null,
  };
}

export function whoseMove(item: Item & WithAgent, now: Moment): WhoseMove {
  if (item.done) return NOBODYS;
  const awaited = awaitedBy(item);
  const chase = awaited && chaseOf(item, awaited, now);
  const mine = chase ? [chase] : myMoves(item);
  if (mine[0]) {
    const reasons = mine.slice(0, MOST_REASONS).map((move) => moveLine(move, item));
    return { move: 'mine', why: reasons.join(' · '), moveDetail: mine[0] };
  }
  if (awaited) return { move: 'theirs', why: awaited.words, moveDetail: awaited.move };
  return { ...NOBODYS, why: waitLine(item) };
}
