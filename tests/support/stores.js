import { closeSync, openSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { migrate } from '../../src-main/kernel/store/open';

const RECORD_TABLES = 'items messages lists list_items proposals priority_notes log logbook holds settings';

/** Every row of the user's data, by table. */
export const recordsOf = (store) =>
  Object.fromEntries(
    RECORD_TABLES.split(' ').map((table) => [table, store.all(`SELECT * FROM ${table} ORDER BY 1`)]),
  );

export const titlesOf = (store) =>
  store
    .all(`SELECT description FROM items WHERE kind = 'todo' ORDER BY number`)
    .map((row) => row.description);

/** Writes a store with the first schema that Tend had, holding “old 1” to “old COUNT”. */
export function writeOldStore(path, count) {
  const db = new Database(path);
  migrate(db, 1);
  db.exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
    INSERT INTO todos (description, type, status, own_priority, notes, starred, links, checklist, labels, created_at, updated_at)
    SELECT 'old ' || i, 'General', '', 'P3', '', 0, '[]', '[]', '[]', '2027-01-01T00:00:00.000Z', '2027-01-01T00:00:00.000Z' FROM n`);
  db.close();
}

/** Overwrites a table's first page in a closed store, which then still opens. */
export function damageTable(path, table) {
  const db = new Database(path);
  const size = db.pragma('page_size', { simple: true });
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  db.close();
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(file);
}

/** Writes a store of version 0.2.0 in which COUNT items, half of each kind, were added, retitled and completed. */
export function writeStoreWithHistory(path, count) {
  const db = new Database(path);
  migrate(db, 20);
  const at = `'2027-03-09T15:00:00.000Z'`;
  const numbers = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count / 2})`;
  const change = (entry, table, old, next) =>
    `INSERT INTO changes (entry, "table", record, old, new) SELECT ${entry}, '${table}', id, ${old}, ${next} FROM ${table};`;
  db.exec(`
    ${numbers} INSERT INTO todos (uid, description, type, status, own_priority, notes, starred, links, checklist, labels, done, created_at, updated_at)
    SELECT derived_uid('todo ' || i), 'Mend part ' || i, 'General', '', 'P3', 'Some notes.', 0, '[]', '[]', '[]', '2027-03-09', ${at}, ${at} FROM n;
    ${numbers} INSERT INTO reminders (uid, title, detail, status, todo_id, checklist, labels, completed_at, closed_at, created_at, updated_at)
    SELECT derived_uid('reminder ' || i), 'Order part ' || i, 'Some detail.', 'done', 'TODO-' || i, '[]', '[]', ${at}, ${at}, ${at}, ${at} FROM n;
    INSERT INTO journal (at, actor, command, action, direction, stacked) VALUES (${at}, 'user', 'import.run', 'Imported', 'do', 1),
      (${at}, 'user', 'todos.update', 'Edited', 'do', 1), (${at}, 'user', 'items.complete', 'Completed', 'do', 1);
    ${change(1, 'todos', 'NULL', `'{}'`)}
    ${change(1, 'reminders', 'NULL', `'{}'`)}
    ${change(2, 'todos', `json_object('description', 'Mend')`, `json_object('description', description)`)}
    ${change(2, 'reminders', `json_object('title', 'Order')`, `json_object('title', title)`)}
    ${change(3, 'todos', `json_object('done', NULL)`, `json_object('done', done)`)}
    ${change(3, 'reminders', `json_object('status', 'open', 'completed_at', NULL, 'closed_at', NULL)`, `json_object('status', status, 'completed_at', ${at}, 'closed_at', ${at})`)}`);
  db.close();
}
