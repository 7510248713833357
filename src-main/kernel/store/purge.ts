import type { Store } from './store';
import type { AnyTable } from './table';

/** A SELECT of the keys of deleted rows whose column held one of `values`, which is a SELECT too. */
export const deletedKeysSql = (table: string, column: string, values: string): string =>
  `SELECT record FROM changes WHERE "table" = '${table}' AND new IS NULL AND old ->> '${column}' IN (${values})`;

/** Clears some rows' past from the journal. `keys` is a SELECT of their ids. */
export function unjournal(store: Store, table: string, keys: string, params: Record<string, string>): void {
  store.run(`DELETE FROM changes WHERE "table" = '${table}' AND record IN (${keys})`, params);
  store.run('DELETE FROM journal WHERE NOT EXISTS (SELECT 1 FROM changes WHERE entry = journal.id)');
}

/** Deletes rows for good, with every trace of them in the journal. Only their ids and uids are remembered. */
export function purge(
  store: Store,
  { name, idSql }: AnyTable,
  keys: string,
  params: Record<string, string>,
): number {
  unjournal(store, name, keys, params);
  const rows = `FROM ${name} WHERE id IN (${keys})`;
  store.run(`REPLACE INTO purged SELECT ${idSql}, uid ${rows}`, params);
  return store.runUnjournalled(`DELETE ${rows}`, params).changes;
}
