// A workstream's steps are its items. This is where a checklist that is written to one becomes changes to them.
import type { ChecklistItem, Item } from '../../../src-shared/records';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import { stepKey } from '../../../src-shared/rules/list-lines';
import { oneLine } from '../../../src-shared/text';
import { dayOf } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { blankItem, IS_TODO, items } from '../../kernel/records/items';
import { messagesOf } from '../../kernel/records/messages';
import { readSettings } from '../../kernel/records/settings';
import {
  arrange,
  entryOf,
  isShownAsStep,
  keysAtEnd,
  listOf,
  stepOf,
  withPlaced,
  type Placed,
} from '../../kernel/records/workstream-list';
import { pairLines, unmoved } from '../../kernel/steps/pair-lines';
import { stepOrigin, stepUid, wasStep } from '../../kernel/records/step-uids';
import { uidFor } from '../../kernel/store/free-uid';
import type { Store } from '../../kernel/store/store';
import { complete, dismiss, reopen } from './close';
import { restoreFromTrash } from './trash';

/** Adds a step to a workstream as a todo. `fields` take the place of what it would have. */
export function addStep(
  { store, now }: Context,
  workstream: Item,
  { title, done }: ChecklistItem,
  fields: Partial<Item> = {},
): Item {
  const { uid = uidFor(store, items, `step ${title} of ${workstream.uid}`) } = fields;
  const blank = { ...blankItem(now.instant), description: title };
  return items.insert(store, {
    ...blank,
    kind: 'todo',
    uid,
    origin: stepOrigin(uid),
    ownPriority: guidelinePriority(readSettings(store).guidelines, blank),
    done: done ? now.today : null,
    workstreamUid: workstream.uid,
    ...fields,
  });
}

/**
 * TODO.md has a row for each step too, and does not say whose step it is. This gives a function that finds such a
 * todo outside any workstream, once, so that the step does not become a second one.
 */
export function rowFinder(store: Store): (step: ChecklistItem) => string | undefined {
  let rows: Map<string, { id: string }[]> | undefined;
  const keyOf = (title: string, done: unknown) =>
    `${Boolean(done)} ${oneLine(title).normalize().toLowerCase()}`;
  const read = () =>
    store.all<Pick<Item, 'id' | 'description' | 'done'>>(
      `SELECT public_id AS id, description, done FROM items
       WHERE ${IS_TODO} AND trashed_at IS NULL AND workstream_uid IS NULL AND type != 'Workstream' ORDER BY number DESC`,
    );
  return ({ title, done }) =>
    (rows ??= Map.groupBy(read(), (row) => keyOf(row.description, row.done))).get(keyOf(title, done))?.pop()
      ?.id;
}

/** Whether an item is no more than its title. */
export function isBare(store: Store, item: Item): boolean {
  const { notes, due, planned, wait, starred, repeat, status, priorityByHand, workPlan, leftOff } = item;
  const lists = [item.checklist, item.links, item.labels, messagesOf(store, item)];
  return (
    ![notes, due, planned, wait, starred, repeat, status, priorityByHand, workPlan, leftOff].some(Boolean) &&
    lists.every(({ length }) => length === 0)
  );
}

/**
 * Makes items of the checklist that an open workstream has come with: by an import, a change of type or a backup.
 * One that came closed keeps its checklist until it is open, so that old steps do not return as work to do, unless
 * they came as rows anyway.
 */
export function convertChecklists(context: Context): void {
  const { store, now, actor } = context;
  const touched = store.entry.touched.get(items.name);
  if (!touched) return;
  const rowOf = rowFinder(store);
  for (const workstream of items.where(
    store,
    `id IN (SELECT value FROM json_each(:keys)) AND +type = 'Workstream' AND checklist != '[]'
       AND +trashed_at IS NULL ORDER BY id`,
    { keys: JSON.stringify([...touched]) },
  )) {
    const { id, uid: workstreamUid, checklist, updatedAt } = workstream;
    const rows = actor === 'file' || workstream.origin?.startsWith('todo-md:') ? checklist.map(rowOf) : [];
    if (workstream.done && !rows.some(Boolean)) continue;
    const hasOrder = store.count('items WHERE workstream_uid = :workstreamUid AND order_key IS NOT NULL', {
      workstreamUid,
    });
    const keys = hasOrder ? keysAtEnd(store, workstream, checklist.length) : [];
    checklist.forEach((step, at) => {
      const [uid, orderKey] = [stepUid(workstreamUid, step), keys[at] ?? stepKey(at)];
      const row = rows[at];
      // Nobody knows when a step was ticked, only that it was no later than the workstream's last change.
      const done = step.done ? dayOf(localOf(updatedAt, now.zone)) : null;
      if (row) items.update(store, row, { workstreamUid, orderKey });
      else if (!items.withUid(store, uid))
        addStep(context, workstream, step, { uid, orderKey, done, restoredAt: done && now.instant });
    });
    items.update(store, id, { checklist: [], updatedAt });
  }
}

/** Completes, reopens or retitles an item, so that it reads as the step does. */
function editStep(context: Context, id: string, { title, done }: ChecklistItem): void {
  const item = items.update(context.store, id, { description: title });
  if (done && !item.done) complete(context, item, context.now.today);
  if (!done && item.done) reopen(context, restoreFromTrash(context, item));
}

/** A step that is left out leaves the workstream. It is also dismissed if it never became more than a title. */
function dropStep(context: Context, id: string): void {
  const item = items.update(context.store, id, { workstreamUid: null, orderKey: null });
  if (!item.done && isBare(context.store, item)) dismiss(context, item);
}

/**
 * Makes a workstream's list read as `steps`. A writer may not know that the checklist shows items which were
 * added in their own right, so such an item stays if it is left out, and is retitled only by its step's id.
 */
export function writeSteps(context: Context, workstream: Item, steps: ChecklistItem[]): Item {
  const { store } = context;
  const list = listOf(store, workstream);
  const shown = list.filter(isShownAsStep);
  const isStep = (id: string) => wasStep(items.need(store, id));
  const places = new Map<string | undefined, number>(shown.map(({ uid }, at) => [uid, at]));
  const byId = steps.map(({ id }) => {
    const at = places.get(id);
    places.delete(id);
    return at;
  });
  const pairs = pairLines(shown.map(stepOf), steps, {
    known: byId,
    isBare: (at) => isBare(store, items.need(store, shown[at]?.id ?? '')),
  }).map((from, at) => {
    const entry = shown[from ?? -1];
    return entry && (from === byId[at] || entry.title === steps[at]?.title || isStep(entry.id))
      ? from
      : undefined;
  });
  const staying = unmoved(pairs);
  const placed = steps.map((step, at): Placed => {
    const entry = shown[pairs[at] ?? -1];
    if (entry && (entry.title !== step.title || stepOf(entry).done !== step.done))
      editStep(context, entry.id, step);
    return { entry: entry ?? entryOf(addStep(context, workstream, step)), stays: staying.has(at) };
  });
  const kept = new Set(pairs);
  const dropped = new Set(shown.filter(({ id }, at) => !kept.has(at) && isStep(id)));
  for (const { id } of dropped) dropStep(context, id);
  const rest = list.filter((entry) => !dropped.has(entry));
  return arrange(store, workstream, withPlaced(rest, placed));
}
