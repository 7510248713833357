// Todos and reminders become one table, and every reference, tombstone and piece of bookkeeping takes a uid.
import { hash } from 'node:crypto';
import type Database from 'better-sqlite3';
import { upgradeCommand } from '../../../../src-shared/records/earlier-commands';
import { mapIds } from '../../../../src-shared/records/references';
import { dayOf } from '../../../../src-shared/time/day';
import { localOf } from '../../../../src-shared/time/moment';
import { occurrenceFinder } from './024-moved-repeats';
import { convertRows, writeRows, type StoredRow } from './convert-rows';
import { convertFolderState } from './024-one-item-folder';
import {
  CONVERT_BOOKKEEPING,
  CONVERT_TOMBSTONES,
  CREATE_ITEMS,
  INDEX_ITEMS,
  REFERENCE_COLUMNS,
} from './024-one-item-tables';

type Value = StoredRow[string] | undefined;

const PREFIXES = { todos: 'TODO', reminders: 'REM', lists: 'LIST', list_items: 'ITEM' };
const LINKED_ID = /\b(?:TODO|REM|LIST|ITEM)-\d+\b/g;
const DAY_MS = 86_400_000;

const parse = (json: Value): unknown => JSON.parse(String(json ?? null));

/** The uid of every record that has or had an id. One that exists wins over an earlier one with the same id. */
function readUids(db: Database.Database): Map<string, string> {
  const selects = Object.entries(PREFIXES).flatMap(([table, prefix]) => [
    `SELECT '${prefix}-' || CAST(record AS INTEGER), old ->> 'uid' FROM changes WHERE "table" = '${table}' AND new IS NULL`,
    `SELECT '${prefix}-' || id, uid FROM ${table}`,
  ]);
  const all = db.prepare(['SELECT id, uid FROM purged', ...selects].join(' UNION ALL '));
  return new Map(all.raw().all() as [string, string][]);
}

/** What the sweep took for each reminder's evidence. `features/sweep/carry-over.ts` tells from it which answers still hold. */
function noteEvidence(db: Database.Database): void {
  const digest = (value: unknown) => hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
  const rows = db.prepare(
    `SELECT uid, title, detail, due_at, repeat, checklist, todo_id,
       (SELECT done IS NOT NULL AND trashed_at IS NULL FROM todos WHERE id = CAST(substr(todo_id, 6) AS INTEGER)) AS is_done,
       (SELECT json_group_array(json_object('id', id)) FROM messages WHERE reminder_id = 'REM-' || reminders.id) AS linked
     FROM reminders WHERE 'REM-' || id IN (SELECT id FROM holds UNION SELECT target FROM proposals)`,
  );
  const evidence = (rows.all() as StoredRow[]).map((row) => {
    const proof = digest([parse(row.checklist), row.todo_id, row.is_done === 1]);
    return [
      row.uid,
      `${proof}.${digest([row.title, row.detail, row.due_at, parse(row.repeat), parse(row.linked)])}`,
    ];
  });
  db.prepare(`REPLACE INTO state VALUES ('upgrade.evidence', ?)`).run(
    JSON.stringify(Object.fromEntries(evidence)),
  );
}

function moveItems(
  db: Database.Database,
  zone: string,
  inJson: (json: Value) => string | null,
  uidOf: (id: Value) => string | null,
) {
  const removals = db.prepare(
    `SELECT CAST(record AS INTEGER) || ' ' || (new ->> 'trashed_at') FROM changes JOIN journal ON journal.id = entry
     WHERE "table" = 'todos' AND command = 'items.remove'`,
  );
  const removed = new Set(removals.pluck().all());
  const wasCleanedUp = ({ id, done, trashed_at: at }: StoredRow) =>
    Date.parse(String(at)) >= Date.parse(String(done)) + 30 * DAY_MS && !removed.has(`${id} ${at}`);
  const occurrenceOf = occurrenceFinder(db, zone);
  const localDay = (instant: Value) => dayOf(localOf(String(instant), zone));
  // A sender's clock may be ahead.
  const replyDay = ({ reply, updated_at: at }: StoredRow) =>
    localDay([(parse(reply) as { at: string }).at, at].sort()[0]);

  const [todoKey, reminderKey] = [(id: number) => id * 2, (id: number) => id * 2 + 1];
  const fromTodo = (row: StoredRow): StoredRow => ({
    ...row,
    id: todoKey(Number(row.id)),
    public_id: `TODO-${row.id}`,
    wait: inJson(row.wait),
    cleaned_up: Number(wasCleanedUp(row)),
  });
  const fromReminder = ({
    title,
    detail,
    status,
    due_at: due,
    priority,
    todo_id: todoId,
    ...row
  }: StoredRow): StoredRow => ({
    ...row,
    id: reminderKey(Number(row.id)),
    public_id: `REM-${row.id}`,
    description: title ?? '',
    notes: detail ?? '',
    due: due ?? null,
    occurrence: occurrenceOf({ ...row, due_at: due ?? null }),
    own_priority: priority ?? 'P3',
    priority_by_hand: Number(priority !== null),
    done: status === 'open' ? null : localDay(row.completed_at ?? row.closed_at ?? row.created_at),
    dismissed: Number(status === 'dismissed'),
    // A reply used to keep a reminder in Today by itself. Now its plan does.
    planned: row.reply ? replyDay(row) : null,
    todo_uid: uidOf(todoId),
  });

  db.exec(CREATE_ITEMS);
  writeRows(db, 'items', convertRows(db, 'todos', fromTodo, { into: 'items', keyOf: todoKey }));
  writeRows(db, 'items', convertRows(db, 'reminders', fromReminder, { into: 'items', keyOf: reminderKey }));
  db.exec(`
    DELETE FROM sqlite_sequence WHERE name = 'items';
    INSERT INTO sqlite_sequence SELECT 'items', max(seq) * 2 + 1 FROM sqlite_sequence
      WHERE name IN ('todos', 'reminders') HAVING count(*) > 0;
    UPDATE sqlite_sequence SET name = iif(name = 'todos', 'TODO', 'REM') WHERE name IN ('todos', 'reminders');
    ${INDEX_ITEMS}`);
}

export default function oneItem(db: Database.Database, zone: string): void {
  noteEvidence(db);
  db.exec(CONVERT_TOMBSTONES);
  const uids = readUids(db);
  const toUid = (id: string) => uids.get(id) ?? id;
  const uidOf = (id: Value) => (typeof id === 'string' ? toUid(id) : null);
  const withUids = (text: Value) => String(text).replace(LINKED_ID, toUid);
  const inJson = (json: Value, upgrade = (value: never): unknown => value) =>
    json ? JSON.stringify(mapIds(upgrade(parse(json) as never), toUid)) : null;
  db.function('uid_of', uidOf);
  db.function('with_uids', withUids);

  moveItems(db, zone, inJson, uidOf);
  for (const [table, names] of Object.entries(REFERENCE_COLUMNS)) {
    convertRows(db, table, (row) =>
      Object.fromEntries(
        Object.entries(row).map(([column, value]) => {
          const name = names.find((each) => column === `${each}_id`);
          return name ? [`${name}_uid`, uidOf(value)] : [column, value];
        }),
      ),
    );
    for (const name of names)
      db.exec(
        `ALTER TABLE ${table} RENAME COLUMN ${name}_id TO ${name}_uid; UPDATE ${table} SET ${name}_uid = uid_of(${name}_uid)`,
      );
  }
  const proposals = convertRows(db, 'proposals', (row) => ({
    ...row,
    key: withUids(row.key),
    target: uidOf(row.target),
    witness: uidOf(row.witness),
    command: inJson(row.command, upgradeCommand),
    basis: '',
  }));
  writeRows(db, 'proposals', proposals);
  db.exec(CONVERT_BOOKKEEPING);
  convertFolderState(db);
}
