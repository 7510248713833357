// What earlier journal entries did, for code that keeps something outside the store up to date.
import type { Actor } from '../../../src-shared/records';
import type { ChangeRow } from './journal';
import type { Key, Store } from './store';

/** The keys of a table's rows that were changed by an entry after this one. Each `+` keeps SQLite to the index of entries. */
export const keysChangedSince = (store: Store, after: number, table: string): Key[] =>
  store
    .all<{ record: Key }>(
      'SELECT DISTINCT +record AS record FROM changes WHERE entry > :after AND +"table" = :table',
      {
        after,
        table,
      },
    )
    .map(({ record }) => record);

/** What the entries after `after`, up to `last`, did to these tables. */
export const changesBetween = (store: Store, after: number, last: number, tables: string[]): ChangeRow[] =>
  store.all(
    `SELECT * FROM changes
     WHERE entry > :after AND entry <= :last AND +"table" IN (SELECT value FROM json_each(:tables))`,
    { after, last, tables: JSON.stringify(tables) },
  );

/** The texts that a column held before they were replaced or deleted by an entry after `after`. */
export const earlierTexts = (
  store: Store,
  table: string,
  column: string,
  after = 0,
): { key: Key; text: string }[] =>
  store.all(
    `SELECT record AS key, old ->> :column AS text FROM changes
     WHERE entry > :after AND +"table" = :table AND text IS NOT NULL`,
    { table, column, after },
  );

/** Each row that an actor has changed in an entry after this one, and whether the actor added it. */
export const rowsChangedBy = (
  store: Store,
  actor: Actor,
  after: number,
): { table: string; isAdded: number }[] =>
  store.all(
    `SELECT "table", max(old IS NULL) AS isAdded FROM journal CROSS JOIN changes ON entry = journal.id
     WHERE journal.id > :after AND actor = :actor GROUP BY "table", record`,
    { actor, after },
  );
