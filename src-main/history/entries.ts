import type { CheckedInput } from '../../src-shared/contract';
import type { HistoryEntry } from '../../src-shared/views';
import { listItems, lists } from '../records/lists';
import { proposals } from '../records/proposals';
import { messages, reminders } from '../records/reminders';
import { priorityNotes } from '../records/sweep';
import { todos } from '../records/todos';
import type { ChangeRow, EntryRow } from '../store/journal';
import type { Row, Store } from '../store/store';
import type { Table } from '../store/table';
import { describeEdits } from './edits';

const SUBJECTS_SHOWN = 20;

/** The history shows changes to these tables, whose records the user knows by name. */
const SHOWN_TABLES = [todos, reminders, messages, priorityNotes, lists, listItems] as unknown as Table<{
  id: string;
}>[];
const IN_SHOWN_TABLE = `"table" IN (${SHOWN_TABLES.map(({ name }) => `'${name}'`).join()})`;

/** A proposal is named only by an entry that changed nothing else with a name, such as skipping a suggestion. */
const NAMED_TABLES = [...SHOWN_TABLES, proposals as unknown as Table<{ id: string }>];

const tableOf = (change: ChangeRow) => NAMED_TABLES.find(({ name }) => name === change.table);

/** The condition for the changes that describe a whole entry. */
function describingChanges(store: Store, { id }: EntryRow): string {
  const changedMore = store.get(
    `SELECT 1 FROM changes WHERE entry = :id AND (${IN_SHOWN_TABLE} OR "table" = 'settings')`,
    { id },
  );
  return changedMore ? IN_SHOWN_TABLE : `"table" = '${proposals.name}'`;
}

export function nameOfChange(change: ChangeRow): string {
  return tableOf(change)?.idOf(change.record) ?? 'Something that it changed';
}

/** Titles are looked up rather than kept with the entry, so that a purge leaves none behind. */
function titleOf(store: Store, table: Table<{ id: string }>, { record }: ChangeRow): string {
  const current = table.get(store, table.idOf(record));
  if (current) return table.titleOf(current);
  const deleted = store.get<{ old: string }>(
    'SELECT old FROM changes WHERE "table" = :table AND record = :record AND new IS NULL ORDER BY id DESC',
    { table: table.name, record },
  );
  return deleted ? table.titleOf(table.fromRow(JSON.parse(deleted.old) as Row)) : '';
}

/** Puts a journal entry into words. With `only`, it describes what happened to that one record. */
export function describeEntry(
  store: Store,
  entry: EntryRow,
  only?: { table: string; record: string | number },
): HistoryEntry {
  const params = { id: entry.id, ...only };
  const shownChanges = `changes WHERE entry = :id AND ${only ? '"table" = :table AND record = :record' : describingChanges(store, entry)}`;
  const subjects = new Map<string, HistoryEntry['subjects'][number]>();
  for (const change of store.all<ChangeRow>(
    `SELECT * FROM ${shownChanges} ORDER BY id LIMIT ${SUBJECTS_SHOWN}`,
    params,
  )) {
    const table = tableOf(change);
    if (!table) continue;
    const id = table.idOf(change.record);
    const subject = subjects.get(id) ?? {
      id,
      title: titleOf(store, table, change),
      fields: [],
      edits: [],
      why: change.why,
    };
    const columns = Object.keys(JSON.parse(change.new ?? '{}') as Row).filter(
      (column) => column !== 'updated_at',
    );
    subjects.set(id, {
      ...subject,
      fields: [...new Set([...subject.fields, ...columns])],
      edits: [...subject.edits, ...describeEdits(table, change)],
    });
  }
  return {
    id: entry.id,
    at: entry.at,
    actor: entry.actor,
    action: entry.action,
    direction: entry.direction,
    undone: entry.undone === 1,
    count: store.count(`(SELECT DISTINCT "table", record FROM ${shownChanges})`, params),
    settings:
      subjects.size > 0
        ? []
        : store
            .all<{ record: string }>(
              `SELECT record FROM changes WHERE entry = :id AND "table" = 'settings'`,
              params,
            )
            .map(({ record }) => record),
    whole:
      !only ||
      !store.get(
        `SELECT 1 FROM changes WHERE entry = :id AND ${IN_SHOWN_TABLE} AND NOT ("table" = :table AND record = :record)`,
        params,
      ),
    subjects: [...subjects.values()],
  };
}

export function listEntries(
  store: Store,
  { subject, before, limit }: CheckedInput<'history.list'>,
): HistoryEntry[] {
  const table = SHOWN_TABLES.find((each) => each.keyOf(subject ?? '') !== null);
  if (subject && !table) return [];
  const only = table && { table: table.name, record: table.keyOf(subject ?? '') ?? 0 };
  const about = only
    ? 'AND id IN (SELECT entry FROM changes WHERE "table" = :table AND record = :record)'
    : '';
  return store
    .all<EntryRow>(
      `SELECT * FROM journal WHERE id < :before AND action != '' ${about} ORDER BY id DESC LIMIT :limit`,
      {
        before: before ?? Number.MAX_SAFE_INTEGER,
        limit,
        ...only,
      },
    )
    .map((entry) => describeEntry(store, entry, only));
}
