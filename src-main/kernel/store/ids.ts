import type { Store } from './store';

/** The highest number that a table has ever given out. */
export function highestKey(store: Store, table: string): number {
  return (
    store.get<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = :table', { table })?.seq ?? 0
  );
}

/** Makes sure that a table never gives out this number, or a lower one. */
export function countFrom(store: Store, table: string, key: number): void {
  if (key <= highestKey(store, table)) return;
  store.run('DELETE FROM sqlite_sequence WHERE name = :table', { table });
  store.run('INSERT INTO sqlite_sequence VALUES (:table, CAST(:key AS INTEGER))', { table, key });
}

/** Every number that names or once named a record, except those of `command` that were undone. */
export function spentKeys(store: Store, table: string, command: string): Set<number> {
  const rows = store.all<{ id: number }>(
    `SELECT id FROM ${table}
     UNION ALL SELECT record FROM purged WHERE "table" = :table
     UNION ALL SELECT record FROM journal JOIN changes ON entry = journal.id
       WHERE undone AND direction = 'do' AND command != :command AND "table" = :table AND old IS NULL`,
    { table, command },
  );
  return new Set(rows.map(({ id }) => id));
}
