// Questions about the past that only the journal can answer.
import type { Key, Row, Store, Value } from './store';

/** Every value that a column has had and lost, the earliest first, with the key of its row. */
export const pastValues = (store: Store, table: string, column: string): { key: Key; value: Value }[] =>
  store.all(
    `SELECT record AS key, old ->> :column AS value FROM changes
     WHERE "table" = :table AND old ->> :column IS NOT NULL ORDER BY id`,
    { table, column },
  );

/** What a person or an assistant last did, with the first row that it changed. It also reads an older store. */
export function lastAction(
  store: Store,
): { action: string; undone: boolean; table: string; row?: Row } | null {
  const last = store.get<{ action: string; direction: string; table: string; record: Key }>(
    `SELECT action, direction, "table", record FROM journal JOIN changes ON entry = journal.id
     WHERE journal.id = (SELECT max(id) FROM journal WHERE action != '' AND actor IN ('user', 'agent', 'file'))
     ORDER BY changes.id LIMIT 1`,
  );
  if (!last) return null;
  const { action, direction, table, record } = last;
  const row = store.get(`SELECT * FROM "${table}" WHERE id = :record`, { record });
  return { action, undone: direction === 'undo', table, row };
}
