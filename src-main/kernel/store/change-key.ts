import type { Key, Store } from './store';

/** Gives a row another key, and takes its past in the journal along. The journal does not show this. */
export function changeKey(store: Store, table: string, from: Key, to: Key): void {
  const row = store.get(`SELECT * FROM ${table} WHERE id = :from`, { from }) ?? {};
  const values = Object.keys(row).map((column) => `:${column}`);
  // The search index follows a delete and an insert, but not a change of the key.
  store.runUnjournalled(`DELETE FROM ${table} WHERE id = :from`, { from });
  store.runUnjournalled(`INSERT INTO ${table} VALUES (${values.join()})`, { ...row, id: to });
  store.run('UPDATE changes SET record = :to WHERE record = :from AND "table" = :table', { table, from, to });
}
