import { AppError } from '../../../src-shared/errors';
import type { Actor } from '../../../src-shared/records';
import type { Key, Row, Store, Value } from './store';

export interface EntryRow {
  id: number;
  at: string;
  actor: Actor;
  action: string;
  direction: 'do' | 'undo' | 'redo';
  reverts: number | null;
  undone: number;
  /** The ids that its command was given, as JSON. */
  asked: string | null;
  computer: string | null;
}

export interface ChangeRow {
  entry: number;
  table: string;
  record: Key;
  old: string | null;
  new: string | null;
  why: string | null;
}

/** When the user began with this store, as far as the journal knows. */
export const firstEntryAt = (store: Store): string | undefined =>
  store.get<{ at: string }>('SELECT at FROM journal ORDER BY id LIMIT 1')?.at;

export function findEntry(store: Store, id: number): EntryRow {
  const entry = store.get<EntryRow>('SELECT * FROM journal WHERE id = :id', { id });
  if (!entry) throw new AppError('not-found', 'That change is no longer in the history.');
  return entry;
}

export const latestEntry = (store: Store): number =>
  store.get<{ id: number | null }>('SELECT max(id) AS id FROM journal')?.id ?? 0;

/** The days, in UTC, of the entries after this one, in the order in which they were first written on. */
export const daysWrittenSince = (store: Store, entry: number): string[] =>
  store
    .all<{ day: string }>(
      'SELECT substr(at, 1, 10) AS day FROM journal WHERE id > :entry GROUP BY day ORDER BY min(id)',
      { entry },
    )
    .map(({ day }) => day);

/** The rows in which the running write has changed this column, each with the value that it had before. */
export function changedValues(store: Store, table: string, column: string): { key: Key; old: Value }[] {
  if (!store.entry.touched.has(table)) return [];
  return store.all(
    `SELECT record AS key, old ->> :column AS old, min(id) FROM changes
     WHERE entry = :entry AND +"table" = :table AND new IS NOT NULL AND old -> :column IS NOT NULL GROUP BY record`,
    { entry: store.entry.id, table, column },
  );
}

/** The keys of the rows that the running write has added to a table. */
export const insertedKeys = (store: Store, table: string): Key[] =>
  store
    .all<{ record: Key }>(
      'SELECT record FROM changes WHERE entry = :entry AND +"table" = :table AND old IS NULL',
      {
        entry: store.entry.id,
        table,
      },
    )
    .map(({ record }) => record);

/** The rows that the running write has deleted from a table, as they were. */
export const deletedRows = (store: Store, table: string): Row[] =>
  store
    .all<{ old: string }>(
      'SELECT old FROM changes WHERE entry = :entry AND +"table" = :table AND new IS NULL',
      {
        entry: store.entry.id,
        table,
      },
    )
    .map(({ old }) => JSON.parse(old) as Row);

/** The uids of the rows that any entry has deleted from a table, as the Undo of an addition does. */
export const deletedUids = (store: Store, table: string): string[] =>
  store
    .all<{ uid: string }>(`SELECT old ->> 'uid' AS uid FROM changes WHERE "table" = :table AND new IS NULL`, {
      table,
    })
    .map(({ uid }) => uid);

/** The updates of one row that still stand, the latest first, each with the columns that it changed. */
export const updatesOf = (
  store: Store,
  table: string,
  key: Key | null,
): { at: string; old: Row; next: Row }[] =>
  store
    .all<{ at: string; old: string; new: string }>(
      `SELECT at, old, new FROM changes JOIN journal ON journal.id = entry
       WHERE record = :key AND "table" = :table AND old IS NOT NULL AND new IS NOT NULL
         AND NOT undone AND direction != 'undo' ORDER BY changes.id DESC`,
      { table, key },
    )
    .map(({ at, ...change }) => ({
      at,
      old: JSON.parse(change.old) as Row,
      next: JSON.parse(change.new) as Row,
    }));

/** Every change after this entry, in order, with who made it. */
export const changesSince = (store: Store, entry: number) =>
  store.all<ChangeRow & Pick<EntryRow, 'at' | 'actor'> & { command: string }>(
    `SELECT changes.*, at, actor, command FROM journal CROSS JOIN changes ON entry = journal.id
     WHERE journal.id > :entry ORDER BY journal.id, changes.id`,
    { entry },
  );

/** Whether an entry after this one has changed any of these tables. */
export const hasChangedSince = (store: Store, entry: number, tables: string[]): boolean =>
  store.get(
    'SELECT 1 FROM changes WHERE entry > :entry AND +"table" IN (SELECT value FROM json_each(:tables))',
    {
      entry,
      tables: JSON.stringify(tables),
    },
  ) !== undefined;

/** The actor of the entry that the running write undoes or redoes, or null if it reverses nothing. */
export const reversedActor = (store: Store): Actor | null =>
  store.get<{ actor: Actor }>(
    'SELECT actor FROM journal WHERE id = (SELECT reverts FROM journal WHERE id = :entry)',
    { entry: store.entry.id },
  )?.actor ?? null;

export function nextToUndo(store: Store): EntryRow | undefined {
  return store.get(
    `SELECT * FROM journal WHERE stacked AND NOT undone AND direction != 'undo' ORDER BY id DESC`,
  );
}

/** Doing something new ends the chance to redo. */
export function nextToRedo(store: Store): EntryRow | undefined {
  const entry = store.get<EntryRow>(
    `SELECT * FROM journal WHERE stacked AND (direction = 'do' OR (direction = 'undo' AND NOT undone)) ORDER BY id DESC`,
  );
  return entry?.direction === 'undo' ? entry : undefined;
}

/** Takes an entry off the undo stack, so that the next Undo goes to the one before it. */
export function unstack(store: Store, id: number): void {
  store.run('UPDATE journal SET stacked = 0 WHERE id = :id', { id });
}

/** Puts what a source has written since an entry on the undo stack, because the user asked for it. */
export function stackSince(store: Store, entry: number, actor: Actor): void {
  store.run('UPDATE journal SET stacked = 1 WHERE id > :entry AND actor = :actor', { entry, actor });
}

export function unstackAll(store: Store): void {
  store.run('UPDATE journal SET stacked = 0 WHERE stacked');
}

/**
 * Moves an earlier entry's changes into the latest one that can be undone, and returns the latter's id. The two
 * stay apart if any entry came between them, or if they began with different records.
 */
export function joinToLatest(store: Store, earlier: number | null): number | null {
  const latest = nextToUndo(store);
  if (latest?.direction !== 'do') return null;
  const ids = { earlier, latest: latest.id };
  const firstRecordOf = (entry: string) =>
    `(SELECT "table", record FROM changes WHERE entry = ${entry} ORDER BY id LIMIT 1)`;
  const continues = store.get(
    `SELECT 1 FROM journal WHERE id = :earlier AND id = (SELECT max(id) FROM journal WHERE id < :latest)
       AND stacked AND NOT undone AND direction = 'do' AND ${firstRecordOf(':earlier')} = ${firstRecordOf(':latest')}`,
    ids,
  );
  if (continues) {
    store.run('UPDATE changes SET entry = :latest WHERE entry = :earlier', ids);
    store.run('DELETE FROM journal WHERE id = :earlier', { earlier });
  }
  return latest.id;
}
