// Whatever closes or reopens an item goes through the journal. Reading the running entry's changes therefore
// finds every completion, whether the user, GitHub, the sweep, an import or the Markdown folder made it.
import type { LogbookLine } from '../../../src-shared/records/logbook-schema';
import { dayOf, type Day } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { findItem, rowViewer } from '../items/find';
import { completionsOf, lineOf, logbook } from '../../kernel/records/logbook';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { derivedUid } from '../../kernel/store/uids';

/** For each table, the column that closes an item and the condition under which it counts as completed. */
const CLOSING = [
  { table: 'todos', column: 'done', completed: 'done IS NOT NULL' },
  { table: 'reminders', column: 'status', completed: `status = 'done'` },
];

/** The line for an item's closing has the same uid in every store, so that no import doubles it. */
const closingUid = ({ uid }: { uid: string }) => derivedUid(`logbook ${uid}`);

const closingLine = (store: Store, item: { uid: string }): LogbookLine | undefined =>
  logbook.where(store, 'uid = :uid', { uid: closingUid(item) })[0];

function dayCompleted({ now }: Context, item: ItemView): Day | null {
  if (item.kind === 'todo') return item.done;
  if (item.status !== 'done') return null;
  const at = item.completedAt ?? item.closedAt ?? item.updatedAt;
  // The user's day may end after midnight.
  return at === now.instant ? now.today : dayOf(localOf(at, now.zone));
}

/** This is outside the journal, so that editing a finished item never stands in the way of undoing its completion. */
function copyEdits(store: Store, line: LogbookLine, item: ItemView): void {
  const copy = lineOf(store, item, item.kind === 'todo' ? (item.done ?? line.day) : line.day);
  const isGrouped = item.kind === 'todo' && item.workstreamUid !== null;
  store.runUnjournalled(
    `UPDATE logbook SET item_id = :itemId, title = :title, link = :link, domain = :domain, day = :day,
       type = :type, merged = :merged, workstream = :workstream WHERE uid = :uid`,
    {
      ...copy,
      uid: line.uid,
      merged: Number(copy.merged),
      // A workstream that has been deleted for good keeps its name here.
      workstream: copy.workstream ?? (isGrouped ? line.workstream : null),
    },
  );
}

/** `mayAdd` is false for a mere edit, which must not bring back a line that the user has cleared. */
function follow(context: Context, item: ItemView, mayAdd: boolean): void {
  const { store } = context;
  const [line, day] = [closingLine(store, item), dayCompleted(context, item)];
  if (line) return day ? copyEdits(store, line, item) : logbook.delete(store, line.id);
  if (!day || !mayAdd) return;
  // A repeating reminder writes the line of its last occurrence itself.
  if (item.kind === 'reminder' && item.repeat && completionsOf(store, item.id, 1).length > 0) return;
  logbook.insert(store, { ...lineOf(store, item, day), uid: closingUid(item) });
}

function followTable(context: Context, { table, column, completed }: (typeof CLOSING)[number]): void {
  const { store, now } = context;
  const params = { entry: store.entry.id };
  // The plus keeps SQLite to the changes of this entry, rather than all of the table's.
  const changes = `changes WHERE entry = :entry AND +"table" = '${table}'`;
  const closedOrReopened = `id IN (SELECT record FROM ${changes} AND json_type(new, '$.${column}') IS NOT NULL)`;
  const isOn = readSettings(store).logbook;
  for (const row of store.all(
    `SELECT *, ${closedOrReopened} OR id IN (SELECT record FROM ${changes} AND old IS NULL) AS is_news
     FROM ${table} WHERE id IN (SELECT record FROM ${changes}) AND (${completed} OR ${closedOrReopened})`,
    params,
  ))
    follow(context, rowViewer(now.today)(table, row), isOn && row.is_news === 1);

  // Undo deletes an item that was added already done.
  for (const deleted of store.all<{ uid: string }>(
    `SELECT uid FROM (SELECT old ->> 'uid' AS uid, old ->> '${column}' AS ${column} FROM ${changes} AND new IS NULL)
     WHERE ${completed}`,
    params,
  )) {
    const line = closingLine(store, deleted);
    if (line) logbook.delete(store, line.id);
  }
}

/** The finished todos under a workstream that has just been renamed. */
const UNDER_RENAMED = `SELECT 'TODO-' || id AS id FROM todos WHERE done IS NOT NULL AND workstream_uid IN (
  SELECT uid FROM changes CROSS JOIN todos ON todos.id = record
  WHERE entry = :entry AND +"table" = 'todos' AND new ->> 'description' IS NOT NULL)`;

/** The items of lines that an import or an Undo has just brought. Such an item may have been reopened since. */
const OF_ARRIVED_LINES = `SELECT item_id AS id FROM changes CROSS JOIN logbook ON logbook.id = record
  WHERE entry = :entry AND +"table" = 'logbook' AND old IS NULL`;

/** Keeps one line for each completed item, as part of the write that completed, edited or reopened it. */
export function followItems(context: Context): void {
  const { store } = context;
  for (const { id } of store.all<{ id: string }>(`${UNDER_RENAMED} UNION ${OF_ARRIVED_LINES}`, {
    entry: store.entry.id,
  })) {
    const item = findItem(context, id);
    if (item) follow(context, item, false);
  }
  for (const closing of CLOSING) if (store.entry.touched.has(closing.table)) followTable(context, closing);
}
