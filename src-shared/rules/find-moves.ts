// The first half of the "Whose move" rule: the moves that GitHub's facts hold. move.ts is the second.
import type { TodoType } from '../records';
import type { IssueFacts, PullFacts, PullSummary } from '../records/github';
import { MOVE_KINDS, MOVE_VERBS, type Move } from '../records/move';
import { oneLine, shorten } from '../text';
import { isLater, type Instant } from '../time/day';
import { answeredEvent, needEvent, remarkEvent, type MoveEvent } from './move-events';
import { needsOf } from './pull-needs';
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

/** The latest question or mention that the user has not answered, in words or with a push. */
function openRemark(pull: PullSummary): MoveEvent | undefined {
  const { mention, question, draft, pushedAt } = pull;
  const remarks = [
    ...(mention ? [remarkEvent(mention, 'mentioned you')] : []),
    ...(question && !draft ? [remarkEvent(question, 'asked')] : []),
  ];
  return remarks
    .filter(({ at }) => !isLater(pushedAt, at))
    .sort((a, b) => String(a.at).localeCompare(String(b.at)))
    .at(-1);
}

/** A question that came with a request for changes is part of that request. */
function withRemark(events: MoveEvent[], remark: MoveEvent): MoveEvent[] {
  const { who: [asker = ''] = [], at, quote, quoteUrl } = remark;
  const request = events.find(({ kind, who }) => kind === 'address-review' && who?.includes(asker));
  if (request && !isLater(at, request.at))
    return events.map((event) => (event === request ? { ...event, quote, quoteUrl } : event));
  return [remark, ...events.filter(({ kind }) => kind !== 'ask-review')];
}

function ownPullEvents(pull: PullSummary, before: Move[]): MoveEvent[] {
  const needs = needsOf(pull);
  const events = needs.flatMap((need) => (need === 'finish-draft' ? [] : [needEvent(pull, need)]));
  const remark = openRemark(pull);
  if (remark) return withRemark(events, remark);

  // GitHub drops a request for review once the reviewer comments, but one who got an answer is still awaited.
  const answered = before.find(
    ({ url, kind }) => url === pull.url && (kind === 'reply' || kind === 'await-reply'),
  );
  const isNobodyAsked = needs[0] === 'ask-review' || (needs[0] === 'await-ci' && !pull.decision);
  return answered && isNobodyAsked ? [answeredEvent(answered.who, pull)] : events;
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

/** Every move on an item's pull requests and issue, the most pressing first. */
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

/** These come and go with every build while nothing about them has changed. */
const RECURRING = /^(?:review|ask-review) /;

/** Which move ids are still worth remembering as seen or notified. Any other move that comes back is new. */
export const idsToKeep = (ids: string[], moves: Move[]): string[] =>
  ids.filter((id) => RECURRING.test(id) || moves.some((move) => move.id === id));
