// Whatever closes or reopens an item goes through the journal. Reading the running entry's changes therefore
// finds every completion, whether the user, GitHub, the sweep, an import or the Markdown folder made it.
import type { Item } from '../../../src-shared/records';
import type { LogbookLine } from '../../../src-shared/records/logbook-schema';
import { isUnneededReview } from '../../../src-shared/rules/ending';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { rowViewer } from '../items/find';
import { viewOf } from '../../kernel/records/item-views';
import { COMPLETED, items } from '../../kernel/records/items';
import { completionsOf, lineOf, logbook } from '../../kernel/records/logbook';
import { readSettings } from '../../kernel/records/settings';
import { wasStep } from '../../kernel/records/step-uids';
import { changedValues, deletedRows, insertedKeys } from '../../kernel/store/journal';
import type { Key, Store } from '../../kernel/store/store';
import { derivedUid } from '../../kernel/store/uids';

/** The line for an item's closing has the same uid in every store, so that no import doubles it. */
export const closingUid = ({ uid }: { uid: string }) => derivedUid(`logbook ${uid}`);

const closingLine = (store: Store, item: { uid: string }): LogbookLine | undefined =>
  logbook.where(store, 'uid = :uid', { uid: closingUid(item) })[0];

/** This is outside the journal, so that editing a finished item never stands in the way of undoing its completion. */
function copyEdits(store: Store, line: LogbookLine, item: ItemView): void {
  const copy = lineOf(store, item, item.done ?? line.day);
  const isGrouped = item.workstreamUid !== null;
  store.runUnjournalled(
    `UPDATE logbook SET kind = :kind, title = :title, link = :link, domain = :domain, day = :day,
       type = :type, merged = :merged, workstream = :workstream WHERE uid = :uid`,
    {
      ...copy,
      uid: line.uid,
      // A computer that has not asked GitHub does not know better.
      merged: Number(copy.merged || (line.merged && item.type === 'PR' && !item.observed)),
      // A workstream that has been deleted for good keeps its name here.
      workstream: copy.workstream ?? (isGrouped ? line.workstream : null),
    },
  );
}

/** `mayAdd` is false for a mere edit, which must not bring back a line that the user has cleared. */
function follow(context: Context, item: ItemView, mayAdd: boolean): void {
  const { store } = context;
  const [line, day] = [closingLine(store, item), item.dismissed ? null : item.done];
  if (line) return day ? copyEdits(store, line, item) : logbook.delete(store, line.id);
  if (!day || !mayAdd || isUnneededReview(item)) return;
  // An imported series that has ended brings the line of its last occurrence with it.
  const [latest] = item.repeat ? completionsOf(store, item, 1) : [];
  if (latest?.day === day && logbook.touched(store).includes(latest.id)) return;
  logbook.insert(store, { ...lineOf(store, item, day), uid: closingUid(item), sequence: 0 });
}

/** The finished items under a workstream that has just been renamed. */
const underRenamed = (store: Store): Item[] =>
  changedValues(store, items.name, 'description').flatMap(({ key }) =>
    items.where(store, 'done IS NOT NULL AND workstream_uid = (SELECT uid FROM items WHERE id = :key)', {
      key,
    }),
  );

/** The items of lines that an import or an Undo has just brought. Such an item may have been reopened since. */
const ofArrivedLines = (store: Store): Item[] =>
  items.where(
    store,
    'uid IN (SELECT item_uid FROM logbook WHERE id IN (SELECT value FROM json_each(:keys)))',
    {
      keys: JSON.stringify(insertedKeys(store, logbook.name)),
    },
  );

/**
 * An arrival brings its own lines. Only where one computer completed an item and another's dismissal or
 * reopening won is there a line too many.
 */
function dropLostCompletions(store: Store): void {
  for (const { key } of ['done', 'dismissed'].flatMap((column) => changedValues(store, items.name, column))) {
    const item = items.atKey(store, key);
    const line = item && (!item.done || item.dismissed) && closingLine(store, item);
    if (line) logbook.delete(store, line.id);
  }
}

/** A line and the edits of its item may come from different computers, and in either order. */
function copyArrivedEdits({ store, now }: Context): void {
  const keysIn = (table: string) => JSON.stringify([...(store.entry.touched.get(table) ?? [])]);
  const arrived = items.where(
    store,
    `${COMPLETED} AND (id IN (SELECT value FROM json_each(:items))
       OR uid IN (SELECT item_uid FROM logbook WHERE id IN (SELECT value FROM json_each(:lines))))`,
    { items: keysIn(items.name), lines: keysIn(logbook.name) },
  );
  for (const item of [...arrived, ...underRenamed(store)]) {
    const line = closingLine(store, item);
    // Only one computer may know from GitHub that it was merged, and the two must not correct each other for ever.
    if (line)
      copyEdits(
        store,
        line,
        viewOf({ store, now }, { ...item, observed: null, status: line.merged ? 'Merged' : '' }),
      );
  }
}

/** Keeps one line for each completed item, as part of the write that completed, edited or reopened it. */
export function followItems(context: Context): void {
  const { store, now, actor } = context;
  if (actor === 'sync') {
    dropLostCompletions(store);
    return copyArrivedEdits(context);
  }
  for (const item of [...underRenamed(store), ...ofArrivedLines(store)])
    follow(context, viewOf({ store, now }, item), false);
  const touched = store.entry.touched.get(items.name);
  if (!touched) return;

  const switched = ['done', 'dismissed']
    .flatMap((column) => changedValues(store, items.name, column))
    .map(({ key }) => key);
  const news = new Set([...switched, ...insertedKeys(store, items.name)]);
  const isOn = readSettings(store).logbook;
  for (const row of store.all(
    `SELECT * FROM items WHERE id IN (SELECT value FROM json_each(:touched))
       AND (${COMPLETED} OR id IN (SELECT value FROM json_each(:switched)))`,
    { touched: JSON.stringify([...touched]), switched: JSON.stringify(switched) },
  )) {
    const item = rowViewer(context)(row);
    // A workstream's step that arrives ticked was done on no known day.
    const isOldStep = wasStep(item) && !switched.includes(row.id as Key);
    follow(context, item, isOn && news.has(row.id as Key) && !isOldStep);
  }

  // Undo deletes an item that was added already done.
  for (const { uid } of deletedRows(store, items.name).filter(({ done }) => done !== null)) {
    const line = closingLine(store, { uid: String(uid) });
    if (line) logbook.delete(store, line.id);
  }
}
