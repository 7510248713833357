import type { CheckedInput } from '../../../src-shared/contract';
import type { Proposal } from '../../../src-shared/records/proposals';
import { shorten } from '../../../src-shared/text';
import type { HistoryEntry } from '../../../src-shared/rules/views';
import { listItems, lists } from '../../kernel/records/lists';
import { proposals } from '../../kernel/records/proposals';
import { items } from '../../kernel/records/items';
import { messages } from '../../kernel/records/messages';
import { priorityNotes } from '../../kernel/records/sweep';
import type { ChangeRow, EntryRow } from '../../kernel/store/journal';
import type { Row, Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { describeEdits, netChanges } from './edits';
import { withTitles } from '../../kernel/records/titles';

const SUBJECTS_SHOWN = 20;

/** The records that the user made and knows by name. */
const OWN_TABLES: AnyTable[] = [items, priorityNotes, lists, listItems];
/** These have a history of their own. */
const SHOWN_TABLES = [...OWN_TABLES, messages];
const NAMED_TABLES = [...SHOWN_TABLES, proposals];

const IN_OWN_TABLE = `"table" IN (${OWN_TABLES.map(({ name }) => `'${name}'`).join()})`;
const IN_MESSAGES = `"table" = '${messages.name}'`;
/** The old value counts too, so that the Undo of an approval has the same number. */
const APPROVAL = `"table" = '${proposals.name}' AND 'approved' IN (old ->> 'status', new ->> 'status')`;

const tableOf = (change: ChangeRow) => NAMED_TABLES.find(({ name }) => name === change.table);

/**
 * The condition for the changes that describe a whole entry. Messages and proposals come and go with the
 * user's own records, so they are named and counted only by an entry that changed nothing else.
 */
function describingChanges(store: Store, { id }: EntryRow): string {
  const changed = (condition: string) =>
    store.get(`SELECT 1 FROM changes WHERE entry = :id AND (${condition})`, { id });
  if (changed(`${IN_OWN_TABLE} OR "table" = 'settings'`)) return IN_OWN_TABLE;
  return changed(IN_MESSAGES) ? IN_MESSAGES : `"table" = '${proposals.name}'`;
}

/** The window shows the ids of todos and reminders, but of no other record. */
export function nameOfChange(store: Store, change: ChangeRow): string {
  const table = tableOf(change);
  const record = table && recordOf(store, table, change);
  if (record && table.name === items.name) return withTitles(store, record.id);
  const title = record && table.titleOf(record);
  if (!title) return 'Something that it changed';
  return `${table.name === proposals.name ? 'The proposal ' : ''}“${shorten(title, 60)}”`;
}

/** Titles are looked up rather than kept with the entry, so that a purge leaves none behind. */
function recordOf(store: Store, table: AnyTable, { record }: ChangeRow) {
  const current = table.atKey(store, record);
  if (current) return current;
  const deleted = store.get<{ old: string }>(
    'SELECT old FROM changes WHERE "table" = :table AND record = :record AND new IS NULL ORDER BY id DESC',
    { table: table.name, record },
  );
  return deleted && table.fromRow(store, JSON.parse(deleted.old) as Row);
}

/** An answer from another computer comes without the words of its proposal. */
function titleOf(store: Store, table: AnyTable, record: { id: string }): string {
  const title = table.titleOf(record);
  if (title || table.name !== proposals.name) return title;
  const target = items.get(store, (record as Proposal).target ?? '');
  return target ? `An answer about ${target.description}` : 'An answer in Approvals';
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
  const changes = store.all<ChangeRow>(
    `SELECT * FROM ${shownChanges} ORDER BY id LIMIT ${SUBJECTS_SHOWN}`,
    params,
  );
  for (const change of netChanges(changes)) {
    const table = tableOf(change);
    const record = table && recordOf(store, table, change);
    if (!record) continue;
    const { id } = record;
    const subject = subjects.get(id) ?? {
      id,
      title: titleOf(store, table, record),
      fields: [],
      edits: [],
      why: change.why && withTitles(store, change.why),
    };
    const columns = Object.keys(JSON.parse(change.new ?? '{}') as Row).filter(
      (column) => column !== 'updated_at',
    );
    subjects.set(id, {
      ...subject,
      fields: [...new Set([...subject.fields, ...columns])],
      edits: [...subject.edits, ...describeEdits(store, table, change)],
    });
  }
  const count = store.count(`(SELECT DISTINCT "table", record FROM ${shownChanges})`, params);
  const asked = new Set(only ? [] : (JSON.parse(entry.asked ?? '[]') as string[]));
  const { given = [], others = [] } = Object.groupBy(subjects.values(), ({ id }) =>
    asked.has(id) ? 'given' : 'others',
  );
  return {
    id: entry.id,
    at: entry.at,
    actor: entry.actor,
    computer: entry.computer,
    // An arrival's action also speaks of its other records.
    action: only && entry.computer ? 'Synced' : entry.action,
    direction: entry.direction,
    undone: entry.undone === 1,
    count,
    named: given.length > 0 ? asked.size : count,
    approved: store.count(`changes WHERE entry = :id AND ${APPROVAL}`, { id: entry.id }),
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
        `SELECT 1 FROM changes WHERE entry = :id AND ${IN_OWN_TABLE} AND NOT ("table" = :table AND record = :record)`,
        params,
      ),
    subjects: [...given, ...others],
  };
}

export function listEntries(
  store: Store,
  { subject, before, limit }: CheckedInput<'history.list'>,
): HistoryEntry[] {
  const table = SHOWN_TABLES.find((each) => each.findKey(store, subject ?? '') !== null);
  if (subject && !table) return [];
  const only = table && { table: table.name, record: table.findKey(store, subject ?? '') ?? 0 };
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
