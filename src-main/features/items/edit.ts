// Adding and editing an item: the checks that a schema cannot make, and the fields that follow from those given.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Adjustment, Item } from '../../../src-shared/records';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { guidelineKind, guidelinePriority } from '../../../src-shared/rules/guidelines';
import { subjectOf } from '../../../src-shared/rules/label';
import { isPlannedNow } from '../../../src-shared/rules/plan';
import { statusOf } from '../../../src-shared/rules/status';
import type { ItemView } from '../../../src-shared/rules/views';
import { refLabel } from '../../../src-shared/text/github-ref';
import { observedAfter } from '../../../src-shared/rules/workstream-pulls';
import type { Context } from '../../kernel/core/feature';
import { checkNotAgentsOwn } from '../../kernel/records/agent-runs';
import { wakeFor } from '../../kernel/records/due-dates';
import type { Instant } from '../../../src-shared/time/day';
import { refName, type GitHubRef } from '../../../src-shared/text/github-ref';
import { uidFor } from '../../kernel/store/free-uid';
import { derivedUid } from '../../kernel/store/uids';
import type { Store } from '../../kernel/store/store';
import { defaultPriorityKey, forgetProgress, type DefaultPriority } from '../../kernel/records/github-cache';
import { viewOf } from '../../kernel/records/item-views';
import { blankItem, items, needEditable } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { hasList, placeAtEnd } from '../../kernel/records/workstream-list';
import { complete, completedOn, reopen } from './close';
import { spanAfter } from './due-spans';
import { timingAfter } from './occurrence';
import { waitAfter } from './set-wait';
import { convertChecklists, writeSteps } from './workstream-steps';

const BLOCKED_ADJUSTMENT: Adjustment = { priority: 'P5', reason: 'blocked' };

/** Blocking lowers an item until it is unblocked. A priority chosen by hand always wins. */
function adjustmentAfter(item: Pick<Item, 'status' | 'adjustment'>, status: string, priorityGiven: boolean) {
  if (priorityGiven) return null;
  if (isBlocked(status) === isBlocked(item.status)) return item.adjustment;
  return isBlocked(status) ? BLOCKED_ADJUSTMENT : null;
}

/** Names what the item follows on GitHub, so that an edit which changes that can be noticed. */
function followedBy(item: Item): string {
  const subject = subjectOf(item);
  return `${item.type} ${subject ? refLabel(subject) : ''}`;
}

function seriesAfter(context: Context, given: Partial<Item>, current?: Item): Partial<Item> {
  const series = timingAfter(context, { due: given.due, repeat: given.repeat }, current);
  const type = given.type ?? current?.type ?? 'General';
  if (series.repeat !== null && type !== 'General' && type !== 'Process')
    throw new AppError('bad-input', `An item of the type ${type} follows GitHub, so it cannot repeat.`);
  return series;
}

function checkLink({ store }: Context, todoId: string | null | undefined, current?: Item): Partial<Item> {
  if (!todoId) return {};
  const todo = items.get(store, todoId);
  // A todo that has become a reminder is still found by its old id, so it can still be linked to.
  if (!todo || todo.trashedAt || todo.uid === current?.uid || (todo.kind !== 'todo' && !todo.formerId))
    throw new AppError('bad-input', `There is no todo ${todoId} to link to.`);
  return { todoId: todo.id };
}

/** A workstream's steps are made items now and not by the hook, so that the caller sees them as they will be. */
function viewAfterEdit(context: Context, item: Item): ItemView {
  if (item.type !== 'Workstream') return viewOf(context, item);
  convertChecklists(context);
  return viewOf(context, items.need(context.store, item.id));
}

/** The type is left out, because a bare link's is a guess until GitHub is asked. */
const trackingReason = (ref: GitHubRef) => `following ${ref.host.toLowerCase()}/${refName(ref)}`;

/** The uid that every computer gives the first todo for a pull request or issue. */
export const trackingUid = (ref: GitHubRef): string => derivedUid(`item ${trackingReason(ref)}`);

/** Why another computer might add the same item: it tracks something on GitHub, or is made from a message. */
function reasonFor(store: Store, item: Pick<Item, 'type' | 'description' | 'links'>): string | undefined {
  const ref = subjectOf(item);
  return ref ? trackingReason(ref) : store.entry.source;
}

/**
 * Items of one age are sorted by their numbers, which cannot order a todo and a reminder. Where both are captured
 * at once, each is therefore a millisecond younger than the last, and the Inbox keeps the order of the lines.
 */
function captureTime({ store, now }: Context, kind: Item['kind']): Instant {
  const after = (instant: Instant, ms: number) => new Date(Date.parse(instant) + ms).toISOString();
  const found = store.get<{ last: Instant; isMixed: number }>(
    `SELECT max(created_at) AS last, max(kind != :kind) AS isMixed FROM items
     WHERE captured AND created_at >= :now AND created_at < :until`,
    { kind, now: now.instant, until: after(now.instant, 1000) },
  );
  return found?.isMixed ? after(found.last, 1) : now.instant;
}

export function addItem(
  context: Context,
  { kind, priority, wait, workstream, ...fields }: CheckedInput<'items.add'>,
): ItemView {
  const { store, now } = context;
  // The Inbox takes the mark off again if the item has anything that files it.
  const captured = !fields.done && (store.entry.command === 'capture.add' || context.actor === 'agent');
  const blank = blankItem(captured ? captureTime(context, kind) : now.instant);
  const { type = blank.type, status = blank.status, done } = fields;
  const reason = reasonFor(store, { type, description: fields.description, links: fields.links ?? [] });
  const item = items.insert(store, {
    ...blank,
    ...fields,
    ...(reason && { uid: uidFor(store, items, `item ${reason}`) }),
    ...checkLink(context, fields.todoId),
    ...seriesAfter(context, fields),
    ...waitAfter(context, wait),
    ...(done && completedOn(done, now)),
    ...(workstream && placeAtEnd(store, workstream, type)),
    kind,
    ownPriority: priority ?? guidelinePriority(readSettings(store).guidelines, { ...fields, type, status }),
    priorityByHand: Boolean(priority),
    adjustment: adjustmentAfter(blank, status, Boolean(priority)),
    captured,
  });
  if (reason) forgetProgress(store, item);
  if (!priority && subjectOf(item)) {
    const given: DefaultPriority = { kind: guidelineKind(type, status), priority: item.ownPriority };
    store.remember(defaultPriorityKey(item), given);
  }
  return viewAfterEdit(context, item);
}

/** A priority of null hands the choice back to the guidelines. */
function priorityAfter({ store }: Context, priority: Item['ownPriority'] | null | undefined, item: Item) {
  if (priority === undefined) return {};
  const ownPriority = priority ?? guidelinePriority(readSettings(store).guidelines, item);
  return { ownPriority, priorityByHand: priority !== null };
}

/** A closed reminder is in Trash, so its 30 days there count from the change. */
function changeKind({ store, now }: Context, item: Item, kind: Item['kind']): Item {
  const changed = items.changeKind(store, item, kind);
  return changed.done ? items.update(store, changed.id, { closedAt: now.instant }) : changed;
}

export function updateItem(
  context: Context,
  { id, kind, priority, wait, done, ...fields }: CheckedInput<'items.update'>,
): ItemView {
  const { store, now } = context;
  const current = needEditable(items.get(store, id), id);
  const status = fields.status ?? statusOf(current);
  const adjustment = adjustmentAfter({ ...current, status: statusOf(current) }, status, Boolean(priority));
  const isRedated = fields.due !== undefined && fields.due !== current.due;
  const isPlannedByReply =
    current.reply !== null && fields.planned === undefined && isPlannedNow(current.planned, now.today);
  const patch: Partial<Item> = {
    ...fields,
    ...checkLink(context, fields.todoId, current),
    ...spanAfter(fields.due, current.due, fields.dueThrough),
    ...seriesAfter(context, fields, current),
    ...waitAfter(context, wait, current),
    ...wakeFor(fields.due, current),
    ...wakeFor(fields.planned, current),
    ...priorityAfter(context, priority, current),
    ...(fields.planned !== undefined && !isPlannedNow(fields.planned, now.today) && { handOrder: null }),
    // A reply keeps an item in Today only until the user gives it a new date.
    ...(isRedated && { reply: null }),
    ...(isRedated && isPlannedByReply && { planned: null }),
    ...(current.observed &&
      status !== statusOf(current) && { observed: { ...current.observed, status: null } }),
    adjustment,
  };
  if (current.observed && fields.work !== undefined)
    patch.observed = observedAfter({ ...current, ...patch, work: current.work }, fields.work);
  // Once an item follows another pull request or issue, what GitHub said about the old one no longer applies.
  if (current.observed && followedBy(current) !== followedBy({ ...current, ...fields })) {
    patch.observed = null;
    if (!isBlocked(fields.status ?? current.status)) patch.adjustment = null;
  }
  const isWorkstream = (fields.type ?? current.type) === 'Workstream';
  const steps = isWorkstream && hasList(store, current) && fields.checklist;
  if (steps) delete patch.checklist;
  if (isWorkstream) Object.assign(patch, { workstreamUid: null, orderKey: null });
  let item = items.update(store, current.id, patch);
  if (steps) item = writeSteps(context, item, steps);
  if (done === null) item = reopen(context, item);
  // TODO.md shows a dismissal as a Done date, so correcting that date does not say that the work was done.
  else if (done && item.dismissed && context.actor === 'file') item = items.update(store, item.id, { done });
  else if (done) item = complete(context, item, done);
  // As a reminder, the sweep could close it.
  if (kind && kind !== item.kind) checkNotAgentsOwn(context, item);
  if (kind && kind !== item.kind) item = changeKind(context, item, kind);
  return viewAfterEdit(context, item);
}
