import { closeSync, openSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { migrate } from '../../src-main/kernel/store/open';

const RECORD_TABLES =
  'items messages lists list_items proposals priority_notes log logbook holds settings';

/** Every row of the user's data, by table. */
export const recordsOf = (store) =>
  Object.fromEntries(
    RECORD_TABLES.split(' ').map((table) => [table, store.all(`SELECT * FROM ${table} ORDER BY 1`)]),
  );

export const titlesOf = (store) =>
  store.all(`SELECT description FROM items WHERE kind = 'todo' ORDER BY number`).map((row) => row.description);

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
