import type { RefreshSummary } from '../../../src-shared/contract/sources';
import type { Adjustment, Item } from '../../../src-shared/records';
import type { Progress } from '../../../src-shared/records/acted-fields';
import type { Facts, Observed, PullFacts, PullSummary } from '../../../src-shared/records/github';
import type { Move } from '../../../src-shared/records/move';
import { isBlocked, withBlocked } from '../../../src-shared/rules/blocked';
import { findMoves, idsToKeep } from '../../../src-shared/rules/find-moves';
import { defaultPriority, guidelineKind } from '../../../src-shared/rules/guidelines';
import { labelOf } from '../../../src-shared/rules/label';
import { moveLine, myMoves } from '../../../src-shared/rules/move';
import { withTeamRequests } from '../../../src-shared/rules/review-events';
import { statusOf } from '../../../src-shared/rules/status';
import { refIn } from '../../../src-shared/text/github-ref';
import { dayOf, type Instant } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { guessKey, progress, type Guess } from '../../kernel/records/github-cache';
import { alertedMoves, items } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { keyOf } from './keys';
import { judge, type Judgement } from './lifecycle';
import { mainRefOf } from './links';
import { hasOpenTodos, proposeClosingReview, proposeFinishing, proposeLeftOpen } from './loose-ends';

export type FactsByKey = (key: string) => Facts | undefined;

export interface Applied {
  change: RefreshSummary['changed'][number] | null;
  /** Why it is back, when it was reopened or woken and no move of the user's says so. */
  news: string | null;
  /** A move of the user's that has just begun, in one line. */
  newMove: string | null;
}

/** Fills in what a pasted link could not say: the title, the type, and so the priority. */
function fillIn({ store }: Context, todo: Item, facts: Facts): Partial<Item> {
  const guess = store.recall<Guess>(guessKey(todo));
  store.remember(guessKey(todo), undefined);
  const patch: Partial<Item> = {};
  const { title, ref } = labelOf(todo);
  const found = refIn(facts.url);
  if (title === ref && found)
    patch.description = `${found.owner}/${found.repo}#${found.number} ${facts.title}`;
  if (guess?.type !== todo.type) return patch;
  const type = facts.kind === 'issue' ? 'Issue' : facts.mine ? 'PR' : 'Review';
  const kind = guidelineKind(type, facts.kind === 'pull' && facts.draft ? 'draft' : '');
  if (guess.priority === todo.ownPriority)
    patch.ownPriority = defaultPriority(readSettings(store).guidelines, kind);
  const links = todo.links.map((link) => (refIn(link)?.number === found?.number ? facts.url : link));
  return { ...patch, type, links };
}

/** The facts that only a review's lifecycle needs stay in the cache, out of the todo and its history. */
const UNSTORED = [
  'kind',
  'closedAt',
  'myReview',
  'requested',
  'reviewers',
  'requestedAt',
  'teamRequests',
  'lastReviewedAt',
  'dismissedAt',
  'activity',
] satisfies (keyof PullFacts)[];

const summaryOf = (pull: PullSummary): PullSummary =>
  Object.fromEntries(
    Object.entries(pull).filter(([field]) => !UNSTORED.some((name) => name === field)),
  ) as PullSummary;

function doneAfter(
  { now }: Context,
  todo: Item,
  judged: Judgement,
  before: Progress | undefined,
): Item['done'] {
  const dayAt = (instant: Instant) => dayOf(localOf(instant, now.zone));
  if (judged.finishedAt) return todo.done ?? (before?.finished ? null : dayAt(judged.finishedAt));
  if (todo.done === null) return null;
  if (before?.finished && judged.mayReopen) return null;
  if (judged.revivedUndated && !before?.revivedUndated) return null;
  const revived =
    judged.revivedAt !== null &&
    judged.revivedAt !== before?.revivedAt &&
    dayAt(judged.revivedAt) >= todo.done;
  return revived ? null : todo.done;
}

function adjustmentFor(
  { store }: Context,
  todo: Item,
  { adjustment, finishedAt }: Judgement,
): Adjustment | null {
  if (finishedAt) return null;
  // "At least P1" lowers nothing.
  if (adjustment) return adjustment.priority === 'P1' && todo.ownPriority <= 'P1' ? null : adjustment;
  // A file that says "[BLOCKED]" and P5 has no other priority to go back to.
  if (todo.ownPriority !== 'P5' || !isBlocked(todo.status)) return null;
  return {
    priority: defaultPriority(readSettings(store).guidelines, 'Review'),
    reason: 'it is no longer blocked',
  };
}

/** The overlay that a new state brings. What the user changed while it was being fetched counts as set afterwards. */
function overlay(context: Context, todo: Item, atStart: Item, judged: Judgement) {
  const blockedByHand = todo.type !== 'Review' && isBlocked(todo.status) && !judged.finishedAt;
  const status = blockedByHand ? withBlocked(judged.status) : judged.status;
  const keepsPriority = blockedByHand || todo.ownPriority !== atStart.ownPriority;
  return {
    status: todo.status === atStart.status ? status : null,
    adjustment: keepsPriority ? todo.adjustment : adjustmentFor(context, todo, judged),
  };
}

const noteActed = (store: Store, { uid }: Item, acted: Progress) =>
  store.runUnjournalled('UPDATE items SET acted_on_state = :acted WHERE uid = :uid', {
    uid,
    acted: JSON.stringify(acted),
  });

/** Only the moves that this computer has seen end are forgotten. Another computer may know of others. */
function seenAfter({ seenMoves, observed }: Item, moves: Move[]): string[] {
  const kept = idsToKeep(seenMoves, moves);
  return seenMoves.filter((id) => kept.includes(id) || !observed?.moves?.some((move) => move.id === id));
}

/** Brings one todo in line with the facts. `atStart` is the todo as it was when the fetch began. */
export function applyFacts(
  context: Context,
  atStart: Item,
  factsOf: FactsByKey,
  planningSince: string | null,
): Applied | null {
  const { store, now } = context;
  const stored = items.get(store, atStart.id);
  if (!stored || stored.trashedAt) return null;
  const mainRef = mainRefOf(stored);
  const found = mainRef && factsOf(keyOf(store, mainRef));
  const main = found?.kind === 'pull' ? withTeamRequests(found, readSettings(store).githubTeams) : found;
  const filled = main && stored.type !== 'Workstream' ? fillIn(context, stored, main) : {};
  const todo = { ...stored, ...filled };
  const members = (todo.work?.pulls ?? []).map(({ ref }) => {
    const found = refIn(ref);
    const facts = found && factsOf(keyOf(store, found));
    return facts?.kind === 'pull' ? facts : undefined;
  });
  // A workstream's issue may link pull requests that are still open, so without it nothing is known.
  if (mainRef && !main) return null;

  const subject = digest([todo.type, main?.url]);
  const [before, shared] = [progress.get(store, todo.uid), todo.actedOnState].map((known) =>
    known?.subject === subject ? known : undefined,
  );
  const acted = shared ?? before;
  const cleared =
    before?.blockedBy && !isBlocked(statusOf(todo)) ? before.blockedBy : (acted?.cleared ?? null);
  const holdsOpenTodos =
    todo.type === 'Workstream' && (hasOpenTodos(store, todo) || todo.checklist.some(({ done }) => !done));
  const judged = judge(todo, { now: now.instant, main, members, cleared, planningSince, holdsOpenTodos });
  if (!judged) return null;

  const finished = judged.finishedAt !== null;
  const state = digest([judged.status, finished, judged.adjustment, judged.blockedBy, judged.revivedAt]);
  const activity = digest([main?.activity, members.map((pull) => pull?.activity)]);
  const { revivedAt, revivedUndated, blockedBy, note } = judged;
  const present = { subject, state, finished, revivedAt, revivedUndated, blockedBy, cleared, activity };
  progress.set(store, todo.uid, present);
  // Two computers may see different things for good, so each acts only when its own view has changed.
  const isNews = state !== before?.state || activity !== before.activity;
  const acts = isNews && state !== acted?.state;
  const ownStatus = acts ? digest(todo.status) : acted?.ownStatus;
  if (isNews) noteActed(store, todo, { ...present, ownStatus });

  const moves = findMoves({
    type: todo.type,
    pulls: judged.pulls,
    issue: main?.kind === 'issue' ? main : undefined,
    unblocked: main?.kind === 'pull' && cleared !== null && cleared === main.myReview?.at,
    before: todo.observed?.moves ?? [],
    now: now.instant,
  });
  const observed: Observed = {
    status: todo.observed?.status ?? null,
    pulls: judged.pulls.map(summaryOf),
    note,
    moves,
    ...(main?.kind === 'pull' && main.myReview && { reviewedAt: main.myReview.at }),
  };
  const patch: Partial<Item> = { ...filled, observed, seenMoves: seenAfter(todo, moves) };
  if (acts) {
    const { status, adjustment } = overlay(context, todo, { ...atStart, ...filled }, judged);
    const done = todo.done === atStart.done ? doneAfter(context, todo, judged, acted) : todo.done;
    Object.assign(patch, {
      done,
      dismissed: todo.dismissed && done !== null,
      adjustment: done ? null : adjustment,
      observed: { ...observed, status },
    });
  } else if (state !== before?.state) {
    // Another computer has acted on this state. Here it is only shown, unless the user has set a status since.
    const isOverruled = ownStatus !== undefined && ownStatus !== digest(todo.status);
    const { status } = overlay(context, todo, { ...atStart, ...filled }, judged);
    patch.observed = { ...observed, status: isOverruled ? null : status };
  }
  const woken = todo.snoozedUntilActivity && isNews && acted !== undefined && activity !== acted.activity;
  if (woken) patch.snoozedUntilActivity = false;

  const after = store.because(`GitHub: ${judged.status}`, () => items.update(store, todo.id, patch));
  if (after.type === 'Workstream') proposeFinishing(context, after, judged.abandoned);
  if (after.type === 'Review' && main?.kind === 'pull') proposeClosingReview(context, after, main);
  if (after.type === 'Issue' && judged.finishedAt) proposeLeftOpen(context, after, judged.pulls);
  const [from, to] = [statusOf(stored), statusOf(after)];
  const changed = from !== to || stored.done !== after.done;
  const reopened = stored.done !== null && after.done === null;
  // The user has just added or unblocked it, so the moves that it has are no news to them.
  const isKnown = before === undefined || cleared !== before.cleared;
  const alerted = isKnown ? moves.map(({ id }) => id) : idsToKeep(alertedMoves.get(store, todo.id), moves);
  alertedMoves.set(store, todo.id, alerted);
  const hasNewMove = myMoves(after).some(({ id }) => !alerted.includes(id));
  const news = (reopened && 'It is open again') || (woken && 'It has new activity') || null;
  const begun = myMoves(after).find(({ id }) => !stored.observed?.moves?.some((move) => move.id === id));
  return {
    newMove: begun ? moveLine(begun, after) : null,
    change: changed ? { id: todo.id, from, to, title: labelOf(after).title } : null,
    news: after.done === null && !hasNewMove ? news : null,
  };
}
