import { AppError } from '../../../src-shared/errors';
import { type ChangeRow, findEntry } from './journal';
import type { Key, Row, Store, Value } from './store';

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

/** Returns false if the write needs a value that another record has been given since, such as an id or a list's name. */
function unlessTaken(write: () => unknown): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_CONSTRAINT_UNIQUE') return false;
    throw error;
  }
}

function revertUpdate(store: Store, { table, record, ...change }: ChangeRow): boolean {
  const current = store.get(`SELECT * FROM ${table} WHERE id = :record`, { record });
  if (!current) return false;
  const written = reversibleColumns(change.new);
  if (written.length === 0) return true;
  if (written.some(([column, value]) => column !== 'updated_at' && current[column] !== value)) return false;
  const present = Object.fromEntries(written.map(([column]) => [column, current[column] ?? null]));
  const old = Object.fromEntries(reversibleColumns(change.old));
  return unlessTaken(() => store.updateRow(table, record, present, old));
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
  const values = rows.map((row): [Key, ...Value[]] => [
    row.id as Key,
    ...columns.map((column) => row[column] ?? null),
  ]);
  return unlessTaken(() => store.insertRows(table, ['id', ...columns], values)) ? undefined : first;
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
