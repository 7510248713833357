import { AppError } from '../../../src-shared/errors';
import type { Actor } from '../../../src-shared/records';
import type { Key, Row, Store, Value } from './store';
import type { AnyTable } from './table';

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

const ROWS_AT_ONCE = 5000;

const kindOf = ({ old, new: next }: ChangeRow) =>
  old === null ? 'insert' : next === null ? 'delete' : 'update';

/**
 * Groups neighbouring changes of one kind in one table. Reversing them together more than halves the wait
 * when an import of 10,000 todos is undone.
 */
function* batchesOf(changes: ChangeRow[]): Generator<[ChangeRow, ...ChangeRow[]]> {
  let batch: [ChangeRow, ...ChangeRow[]] | undefined;
  for (const change of changes) {
    if (
      batch?.[0].table === change.table &&
      kindOf(batch[0]) === kindOf(change) &&
      batch.length < ROWS_AT_ONCE
    ) {
      batch.push(change);
    } else {
      if (batch) yield batch;
      batch = [change];
    }
  }
  if (batch) yield batch;
}

/** These say what Tend has acted on. An arrival changes them, and undoing it must not make Tend act again. */
const KEPT_BY_UNDO = ['acted_on_state', 'acted_on_wait'];

const reversibleColumns = (json: string | null) =>
  Object.entries(JSON.parse(json ?? '{}') as Row).filter(([column]) => !KEPT_BY_UNDO.includes(column));

function revertUpdate(store: Store, { table, record, ...change }: ChangeRow): boolean {
  const current = store.get(`SELECT * FROM ${table} WHERE id = :record`, { record });
  if (!current) return false;
  const written = reversibleColumns(change.new);
  if (written.length === 0) return true;
  if (written.some(([column, value]) => column !== 'updated_at' && current[column] !== value)) return false;
  const present = Object.fromEntries(written.map(([column]) => [column, current[column] ?? null]));
  const old = Object.fromEntries(reversibleColumns(change.old));
  // Another record may have been given the id that this one had.
  if (old.public_id && store.count(`${table} WHERE public_id = :id`, { id: old.public_id })) return false;
  store.updateRow(table, record, present, old);
  return true;
}

/** Undoing an insert must not lose a later edit by a person, an assistant or another computer. It may lose what Tend fetched. */
const LATER_EDITS = `changes JOIN journal ON journal.id = entry WHERE entry > :entry AND entry IS NOT :reversal
  AND NOT undone AND direction != 'undo' AND actor IN ('user', 'agent', 'file', 'sync', 'phone')`;

const EDITED_LATER = `SELECT record FROM ${LATER_EDITS}
  AND "table" = :table AND record IN (SELECT value FROM json_each(:keys))`;

/** Nor may it take away what a later edit has put a record in, or linked it to. */
const LEFT_DANGLING = `WITH deleted AS (
    SELECT old ->> 'uid' FROM changes WHERE entry = :reversal AND new IS NULL AND +"table" IN ('items', 'lists'))
  SELECT changes.* FROM ${LATER_EDITS} AND ("table", record) IN (
    SELECT 'items', id FROM items WHERE workstream_uid IN deleted OR todo_uid IN deleted OR wait ->> 'on' IN deleted
    UNION ALL SELECT 'list_items', id FROM list_items WHERE list_uid IN deleted
    UNION ALL SELECT 'messages', id FROM messages WHERE reminder_uid IN deleted OR todo_uid IN deleted)`;

/** Nor may it put a list item back into a list that another computer has taken away. */
const LEFT_WITHOUT_LIST = `SELECT changes.* FROM changes CROSS JOIN list_items ON list_items.id = record
  WHERE entry = :reversal AND +"table" = 'list_items' AND list_uid NOT IN (SELECT uid FROM lists)`;

/** A row that its entry also inserted is about to be deleted, so only the rule for inserts can keep it. */
const isInsertedToo = (store: Store, { entry, table, record }: ChangeRow): boolean =>
  store.count('changes WHERE entry = :entry AND "table" = :table AND record = :record AND old IS NULL', {
    entry,
    table,
    record,
  }) > 0;

/** Reverses a batch. Returns the change that cannot be reversed, if there is one. */
function revertBatch(store: Store, changes: [ChangeRow, ...ChangeRow[]]): ChangeRow | undefined {
  const [first] = changes;
  const { entry, table } = first;
  if (kindOf(first) === 'update')
    return changes.find((change) => !revertUpdate(store, change) && !isInsertedToo(store, change));
  const keys = changes.map(({ record }) => record);
  const inTheWay = store.get<{ record: Key }>(
    kindOf(first) === 'insert'
      ? EDITED_LATER
      : `SELECT id AS record FROM ${table} WHERE id IN (SELECT value FROM json_each(:keys))`,
    { entry, reversal: store.entry.id, table, keys: JSON.stringify(keys) },
  );
  if (inTheWay) return { ...first, ...inTheWay };
  if (kindOf(first) === 'insert') return void store.deleteRows(table, keys);
  const rows = changes.toReversed().map(({ old }) => JSON.parse(old ?? '{}') as Row);
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'id');
  // A later import may have brought the same record back under another id, or given its id to another.
  const twin = ['uid', 'public_id']
    .filter((column) => columns.includes(column))
    .map((column) =>
      store.get<{ record: Key }>(
        `SELECT id AS record FROM ${table} WHERE ${column} IN (SELECT value FROM json_each(:values))`,
        { values: JSON.stringify(rows.map((row) => row[column])) },
      ),
    )
    .find(Boolean);
  if (twin) return { ...first, ...twin };
  store.insertRows(
    table,
    ['id', ...columns],
    rows.map((row) => [row.id as Key, ...columns.map((column) => row[column] ?? null)]),
  );
}

/** Reverses an entry as a new entry, whole or not at all. */
export function revert(store: Store, id: number, refusalOf: (stuck: ChangeRow) => string): void {
  const entry = findEntry(store, id);
  if (entry.undone) throw new AppError('conflict', 'That change has already been undone.');
  const refuse = (stuck: ChangeRow | undefined) => {
    if (stuck) throw new AppError('conflict', refusalOf(stuck));
  };
  const changes = store.all<ChangeRow>('SELECT * FROM changes WHERE entry = :id ORDER BY id DESC', { id });
  for (const batch of batchesOf(changes)) refuse(revertBatch(store, batch));
  if (changes.some(({ old }) => old === null))
    refuse(store.get<ChangeRow>(LEFT_DANGLING, { entry: id, reversal: store.entry.id }));
  refuse(store.get<ChangeRow>(LEFT_WITHOUT_LIST, { reversal: store.entry.id }));
  store.run('UPDATE journal SET undone = 1 WHERE id = :id', { id });
  store.run(
    'UPDATE journal SET direction = :direction, reverts = :id, action = :action, asked = :asked WHERE id = :reversal',
    {
      direction: entry.direction === 'undo' ? 'redo' : 'undo',
      id,
      action: entry.action,
      asked: entry.asked,
      reversal: store.entry.id,
    },
  );
}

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
