import type { Store } from './store';

/** The uids of what has been deleted for good. A backup or an import may bring an item back under a new id. */
export const PURGED_UIDS = 'SELECT uid FROM purged WHERE uid NOT IN (SELECT uid FROM items)';

/** The ids of what has been deleted for good. Another computer may bring back an id that a restore took away. */
export const purgedIds = (store: Store): string[] =>
  store
    .all<{ id: string }>(
      `SELECT id FROM purged EXCEPT SELECT public_id FROM items EXCEPT SELECT former_id FROM items
       EXCEPT SELECT 'LIST-' || id FROM lists EXCEPT SELECT 'ITEM-' || id FROM list_items`,
    )
    .map(({ id }) => id);

/** The highest number that a counter has ever given out. A counter is named for its table, or for a prefix of items. */
export function highestKey(store: Store, table: string): number {
  return (
    store.get<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = :table', { table })?.seq ?? 0
  );
}

/** Makes sure that a counter never gives out this number, or a lower one. */
export function countFrom(store: Store, table: string, key: number): void {
  if (key <= highestKey(store, table)) return;
  store.run('DELETE FROM sqlite_sequence WHERE name = :table', { table });
  store.run('INSERT INTO sqlite_sequence VALUES (:table, CAST(:key AS INTEGER))', { table, key });
}

/** Takes the next number of a counter. */
export function countOn(store: Store, table: string): number {
  const number = highestKey(store, table) + 1;
  countFrom(store, table, number);
  return number;
}

/** Whether an id that no row has still stands for a record: one that was deleted for good, or one with several ids. */
export const isReserved = (store: Store, id: string): boolean =>
  store.get('SELECT 1 FROM purged WHERE id = :id UNION ALL SELECT 1 FROM other_ids WHERE id = :id', {
    id,
  }) !== undefined;

/**
 * Every id that names or once named a record of this table, with that record's uid. Those that `command` gave
 * out are free again once it has been undone.
 */
export function spentIds(
  store: Store,
  { name, idSql }: { name: string; idSql: string },
  command: string,
): Map<string, string> {
  const others =
    name === 'items' ? 'UNION ALL SELECT former_id, uid FROM items WHERE former_id IS NOT NULL' : '';
  const rows = store.all<{ id: string; uid: string }>(
    `SELECT id, uid FROM other_ids UNION ALL SELECT id, uid FROM purged
     UNION ALL SELECT ${idSql}, uid FROM (
       SELECT record AS id, old ->> 'public_id' AS public_id, old ->> 'uid' AS uid FROM changes AS deleted
       WHERE "table" = :name AND new IS NULL AND NOT EXISTS (
         SELECT 1 FROM changes JOIN journal ON journal.id = entry
         WHERE record = deleted.record AND "table" = :name AND old IS NULL AND command = :command))
     ${others} UNION ALL SELECT ${idSql}, uid FROM ${name}`,
    { name, command },
  );
  return new Map(rows.map(({ id, uid }) => [id, uid]));
}
