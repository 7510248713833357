// The "Whose move" rule. `findMoves` reads a refresh's facts, and `whoseMove` applies what the user has said.
import { refIn, refLabel } from '../github-ref';
import type { Todo } from '../records';
import type { IssueFacts, Observed, PullFacts, PullSummary } from '../records/github';
import { MOVE_KINDS, MOVE_VERBS, sideOf, type Move, type Side } from '../records/move';
import { oneLine, shorten } from '../text';
import { isLater, type Instant } from '../time/day';
import { isBlocked, withoutBlocked } from './blocked';
import { answeredEvent, needEvent, remarkEvent, type MoveEvent } from './move-events';
import { needsOf } from './pull-needs';
import { authorWait, reviewEvent } from './review-events';
import { statusOf } from './status';
import { saysWaiting } from './waiting';

const LONGEST_QUOTE = 200;
const MOST_REASONS = 3;

export interface MoveEvidence {
  type: Todo['type'];
  /** The todo's own pull request, or those of its issue or workstream. */
  pulls: (PullSummary | PullFacts)[];
  issue?: IssueFacts;
  /** The user, or a Slack thread, has said that the user's last review is answered. */
  unblocked?: boolean;
  /** The moves that the last refresh found. */
  before: Move[];
  now: Instant;
}

function ownPullEvents(pull: PullSummary, before: Move[]): MoveEvent[] {
  const remarks = [
    pull.mention && remarkEvent(pull.mention, 'mentioned you'),
    !pull.draft && pull.question && remarkEvent(pull.question, 'asked'),
  ];
  const [remark] = remarks
    .flatMap((each) => (each && !isLater(pull.pushedAt, each.at) ? [each] : []))
    .sort((a, b) => String(b.at).localeCompare(String(a.at)));
  const events = needsOf(pull).flatMap((need) => (need === 'finish-draft' ? [] : [needEvent(pull, need)]));

  // A question in a request for changes is part of that request.
  const request = events.find(
    ({ kind, who }) => kind === 'address-review' && who?.includes(remark?.who?.[0] ?? ''),
  );
  if (remark && request && !isLater(remark.at, request.at))
    return events.map((event) =>
      event === request ? { ...event, quote: remark.quote, quoteUrl: remark.quoteUrl } : event,
    );
  if (remark) return [remark, ...events.filter(({ kind }) => kind !== 'ask-review')];

  // GitHub drops a request for review once the reviewer comments, but a reviewer who got an answer is still awaited.
  const answered = before.find(
    ({ url, kind }) => url === pull.url && (kind === 'reply' || kind === 'await-reply'),
  );
  const isUnasked = events[0]?.kind === 'ask-review' || (events[0]?.kind === 'await-ci' && !pull.decision);
  return answered && isUnasked ? [answeredEvent(answered.who, pull)] : events;
}

function eventsOf(
  pull: PullSummary | PullFacts,
  { type, before, unblocked = false }: MoveEvidence,
): MoveEvent[] {
  if (type === 'PR' || (pull.mine && type !== 'Review')) return ownPullEvents(pull, before);
  const isReview = 'kind' in pull && (type === 'Review' || pull.requested || pull.myReview !== null);
  return [
    pull.mention && remarkEvent(pull.mention, 'mentioned you'),
    isReview ? reviewEvent(pull, unblocked) : authorWait(pull),
  ].flatMap((event) => event ?? []);
}

/** Every move on a todo's pull requests and issue, the most pressing first. */
export function findMoves(evidence: MoveEvidence): Move[] {
  const { pulls, issue, before, now } = evidence;
  const toMove = (event: MoveEvent, url: string, headOid = ''): Move => {
    const { kind, what, who = [], at, began, quote, quoteUrl = null } = event;
    const id = `${kind} ${url} ${at ?? headOid}`;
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

/**
 * Which of the given move ids are still worth remembering as seen or notified. A move that ends and comes back
 * is new, except for a request for review, which would otherwise be new after each red build of its author's.
 */
export const idsToKeep = (ids: string[], moves: Move[]): string[] =>
  ids.filter((id) => id.startsWith('review ') || moves.some((move) => move.id === id));

export type MoveState = Pick<
  Todo,
  'type' | 'status' | 'description' | 'done' | 'checklist' | 'observed' | 'seenMoves'
>;

const statusSaysWaiting = (todo: MoveState) => isBlocked(statusOf(todo)) || saysWaiting(statusOf(todo));

/** The user's moves that they have not marked as seen. On a todo that they say is waiting, only a remark counts. */
export function myMoves(todo: MoveState): Move[] {
  if (todo.done) return [];
  return (todo.observed?.moves ?? []).filter(
    (move) =>
      sideOf(move.kind) === 'mine' &&
      !todo.seenMoves.includes(move.id) &&
      (move.kind === 'reply' || !statusSaysWaiting(todo)),
  );
}

/** A move in one line. Under an issue or a workstream, it names the pull request. */
export function moveLine(
  { what, quote, url }: Move,
  { type, observed }: Pick<Todo, 'type' | 'observed'>,
): string {
  const isMember = type !== 'PR' && type !== 'Review' && observed?.pulls.some((pull) => pull.url === url);
  const ref = isMember ? refIn(url) : undefined;
  return [ref && refLabel(ref), what, quote && `“${quote}”`].filter(Boolean).join(': ');
}

export interface WhoseMove {
  /** Who has to act. It is null for plain work, and for a move that the user has marked as seen. */
  move: Side | null;
  /** The reason for `move`, in one line. */
  why: string | null;
  /** The most pressing move, in parts. It is null when only the todo's own words say that it waits. */
  moveDetail: Move | null;
}

const NOBODYS: WhoseMove = { move: null, why: null, moveDetail: null };

/** Whether the user could get on with something while the other side has its move. */
function hasWorkLeft({ type, checklist }: MoveState, { pulls, moves = [] }: Observed): boolean {
  if (moves.some(({ kind }) => sideOf(kind) === 'mine')) return true;
  if (type === 'Review') return false;
  return (
    checklist.some(({ done }) => !done) ||
    pulls.some(({ mine, draft, state }) => mine && draft && state === 'open')
  );
}

export function whoseMove(todo: MoveState): WhoseMove {
  if (todo.done) return NOBODYS;
  const mine = myMoves(todo);
  if (mine[0]) {
    const reasons = mine.slice(0, MOST_REASONS).map((move) => moveLine(move, todo));
    return { move: 'mine', why: reasons.join(' · '), moveDetail: mine[0] };
  }
  const { type, observed } = todo;
  const status = statusOf(todo);
  const theirs = observed?.moves?.find(({ kind }) => sideOf(kind) === 'theirs');
  const isBlockedByGitHub = type === 'Review' && theirs !== undefined && observed?.status !== null;
  if (statusSaysWaiting(todo) && !isBlockedByGitHub) {
    const ownWords = statusSaysWaiting({ ...todo, observed: null }) ? todo.status : status;
    return { move: 'theirs', why: withoutBlocked(ownWords) || 'Someone else has to act', moveDetail: null };
  }
  // A status set by hand on a review overrules the wait for its author.
  const isUnblocked = type === 'Review' && observed?.status === null;
  if (observed && theirs && !isUnblocked && (isBlocked(status) || !hasWorkLeft(todo, observed)))
    return { move: 'theirs', why: moveLine(theirs, todo), moveDetail: theirs };
  // The title of a pull request or an issue describes code, such as "Stop waiting for the lock".
  if (!observed && saysWaiting(todo.description))
    return { move: 'theirs', why: oneLine(todo.description), moveDetail: null };
  return NOBODYS;
}
