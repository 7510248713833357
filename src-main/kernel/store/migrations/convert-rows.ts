// For a migration that changes how records are stored. It converts their past in the journal too, so that Undo
// and each record's history keep working.
import type Database from 'better-sqlite3';

export type StoredRow = Record<string, string | number | null>;

interface Change {
  id: number;
  record: number;
  old: string | null;
  new: string | null;
}

function differences(before: StoredRow, after: StoredRow): [old: string, next: string] {
  const columns = Object.keys(after).filter((column) => before[column] !== after[column]);
  const part = (row: StoredRow) =>
    JSON.stringify(Object.fromEntries(columns.map((name) => [name, row[name] ?? null])));
  return [part(before), part(after)];
}

/**
 * Returns every row of a table as `convert` makes it, and rewrites the table's changes in the journal. An update
 * holds only some columns, so each row's past is rebuilt whole, from the present backwards, and converted whole.
 * `into` and `keyOf` are for rows that move to another table.
 */
export function convertRows(
  db: Database.Database,
  table: string,
  convert: (row: StoredRow) => StoredRow,
  { into = table, keyOf = (key: number) => key } = {},
): StoredRow[] {
  // table_info leaves out generated columns, which cannot be written.
  const columns = db.pragma(`table_info(${table})`) as { name: string; dflt_value: string | null }[];
  const names = columns.map(({ name }) => `"${name}"`).join();
  const rows = db.prepare(`SELECT ${names} FROM ${table} ORDER BY id`).all() as StoredRow[];
  // The journal's copy of a deleted row lacks the columns that were added since.
  const defaults = db
    .prepare(
      `SELECT ${columns.map(({ name, dflt_value: value }) => `${value ?? 'NULL'} AS "${name}"`).join()}`,
    )
    .get() as StoredRow;
  const states = new Map(rows.map((row) => [row.id, row]));
  const save = db.prepare('UPDATE changes SET "table" = ?, record = ?, old = ?, new = ? WHERE id = ?');
  const changes = db.prepare('SELECT id, record, old, new FROM changes WHERE "table" = ? ORDER BY id DESC');
  for (const change of changes.all(table) as Change[]) {
    let values = [change.old, change.new];
    if (change.old !== null) {
      const after = {
        ...defaults,
        ...states.get(change.record),
        ...(JSON.parse(change.new ?? '{}') as StoredRow),
      };
      const before = {
        ...(change.new === null ? defaults : after),
        ...(JSON.parse(change.old) as StoredRow),
      };
      states.set(change.record, before);
      values =
        change.new === null
          ? [JSON.stringify(convert(before)), null]
          : differences(convert(before), convert(after));
    }
    save.run(into, BigInt(keyOf(Number(change.record))), ...values, change.id);
  }
  return rows.map(convert);
}

/** Writes converted rows over those with the same keys, or adds them. */
export function writeRows(db: Database.Database, table: string, rows: StoredRow[]): void {
  const columns = Object.keys(rows[0] ?? {});
  if (columns.length === 0) return;
  const write = db.prepare(
    `INSERT INTO ${table} (${columns.map((name) => `"${name}"`).join()}) VALUES (${columns.map(() => '?').join()})
     ON CONFLICT (id) DO UPDATE SET ${columns
       .slice(1)
       .map((name) => `"${name}" = excluded."${name}"`)
       .join()}`,
  );
  for (const row of rows) write.run(columns.map((name) => row[name] ?? null));
}
