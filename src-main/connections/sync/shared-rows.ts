// Which rows travel between computers, and what of them does.
import type { Item } from '../../../src-shared/records';
import type { Field } from '../../../src-shared/records/schema';
import { PHONE_CARRIER, SETTING_SCOPES, type Settings } from '../../../src-shared/records/settings';
import { dueIn } from '../../../src-shared/time/series';
import { items } from '../../kernel/records/items';
import { listItems, lists } from '../../kernel/records/lists';
import { logbook } from '../../kernel/records/logbook';
import { messages } from '../../kernel/records/messages';
import { proposals } from '../../kernel/records/proposals';
import { settings } from '../../kernel/records/settings';
import { log, priorityNotes } from '../../kernel/records/sweep';
import { isUid } from '../../kernel/store/references';
import type { Row, Store } from '../../kernel/store/store';
import { decode, encode, type AnyTable } from '../../kernel/store/table';

/** A record's shared fields by name, without those that hold their default. References in them are uids. */
export type Values = Record<string, unknown>;

/** The tables whose ids are the same on every computer. A record comes after those that it belongs to. */
export const SAME_ID_TABLES: AnyTable[] = [lists, items, listItems, priorityNotes, messages];

export const SHARED_TABLES: AnyTable[] = [settings, ...SAME_ID_TABLES, logbook, log, proposals];

/** It is undefined for a table of a later version. */
export const sharedTable = (name: string): AnyTable | undefined =>
  SHARED_TABLES.find((table) => table.name === name);

const SETTING = 'setting:';

/** A setting has no uid, so its name serves. */
export const uidOfRow = (table: AnyTable, row: Row): string =>
  table === settings ? `${SETTING}${row.id}` : (row.uid as string);

export const settingName = (uid: string): string => uid.slice(SETTING.length);

export const findRow = (store: Store, table: AnyTable, uid: string): Row | undefined =>
  table === settings
    ? store.get('SELECT * FROM settings WHERE id = :name', { name: settingName(uid) })
    : store.get(`SELECT * FROM ${table.name} WHERE uid = :uid`, { uid });

export const idOfRow = (table: AnyTable, row: Row): string =>
  String(table === items ? row.public_id : table.schema.prefix ? `${table.schema.prefix}-${row.id}` : row.id);

const sharedColumns = new Map(
  SHARED_TABLES.map((table) => [
    table,
    table.columns
      .filter(({ field }) => field !== 'uid' && table.schema.fields[field]?.scope === 'shared')
      // A reference stays the uid that the row holds.
      .map((column) => ({
        ...column,
        refers: undefined,
        declared: table.schema.fields[column.field] as Field,
      })),
  ]),
);

export const sharedColumnsOf = (table: AnyTable) => sharedColumns.get(table) ?? [];

export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A pending proposal follows from this computer's sources, unless it holds a value that lost to another computer's. */
function isShared(table: AnyTable, row: Row): boolean {
  if (table === settings)
    return row.id === PHONE_CARRIER || SETTING_SCOPES[row.id as keyof Settings] === 'shared';
  return (
    table !== proposals || row.source === 'sync' || row.status === 'approved' || row.status === 'rejected'
  );
}

/** Only the answer to a proposal travels. Its words would outlast the record that they quote. */
const PROPOSAL_WORDS = ['title', 'why', 'command'];

/** A repeat in a named zone travels with the time of that zone, and each computer shows it in its own. */
function withDueIn(values: Values, zone?: string): Values {
  const { repeat, occurrence } = values as Partial<Item>;
  if (!repeat?.zone || !occurrence || occurrence.moved) return values;
  return { ...values, due: dueIn(repeat, occurrence.scheduled, zone ?? repeat.zone) };
}

/** It is null when there is no row, or one that stays on this computer. */
export function valuesOfRow(store: Store, table: AnyTable, row: Row | undefined): Values | null {
  if (!row || !isShared(table, row)) return null;
  if (table === settings) return { [row.id as string]: JSON.parse(String(row.value)) as unknown };
  const values: Values = SAME_ID_TABLES.includes(table) ? { id: idOfRow(table, row) } : {};
  for (const column of sharedColumnsOf(table)) {
    if (table === proposals && row.source !== 'sync' && PROPOSAL_WORDS.includes(column.field)) continue;
    const value = decode(store, row[column.column], column);
    if (!isSame(value, column.declared.default)) values[column.field] = value;
  }
  return withDueIn(values);
}

/** The shared columns that hold these values on a computer in this zone. The id is not among them. */
export function columnsOfValues(table: AnyTable, given: Values, zone: string): Row {
  if (table === settings) return { value: JSON.stringify(Object.values(given)[0] ?? null) };
  const values = withDueIn(given, zone);
  return Object.fromEntries(
    sharedColumnsOf(table).map((column) => [
      column.column,
      encode(values[column.field] ?? column.declared.default, column, String),
    ]),
  );
}

/**
 * The fields that hold another record's uid, each with its SQL. Those without `needsRow` outlast a record that Trash
 * has deleted.
 */
export const REFERENCES: { table: AnyTable; field: string; sql: string; needsRow: boolean }[] = [
  { table: items, field: 'todoId', sql: 'todo_uid', needsRow: true },
  { table: items, field: 'workstreamUid', sql: 'workstream_uid', needsRow: false },
  { table: items, field: 'wait', sql: `wait ->> 'on'`, needsRow: false },
  { table: listItems, field: 'listId', sql: 'list_uid', needsRow: true },
  { table: messages, field: 'reminderId', sql: 'reminder_uid', needsRow: true },
  { table: messages, field: 'todoId', sql: 'todo_uid', needsRow: true },
  { table: logbook, field: 'itemId', sql: 'item_uid', needsRow: false },
  { table: log, field: 'reminderId', sql: 'reminder_uid', needsRow: false },
  { table: log, field: 'todoId', sql: 'todo_uid', needsRow: false },
  { table: proposals, field: 'target', sql: 'target', needsRow: false },
  { table: proposals, field: 'witness', sql: 'witness', needsRow: false },
];

export const referencesIn = (table: AnyTable, values: Values) =>
  REFERENCES.filter((each) => each.table === table).flatMap(({ field, needsRow }) => {
    const uid = field === 'wait' ? (values as Partial<Item>).wait?.on : values[field];
    return typeof uid === 'string' && isUid(uid) ? { field, uid, needsRow } : [];
  });
