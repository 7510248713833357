// Finds the records that may have changed on this computer since the last round, and who changed each field.
import type { Actor } from '../../../src-shared/records';
import { guessKey, type Guess } from '../../kernel/records/github-cache';
import { logbook } from '../../kernel/records/logbook';
import { changesSince } from '../../kernel/store/journal';
import type { Row, Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { SHARED_TABLES, sharedTable, uidOfRow } from './shared-rows';
import { RANKS, type Stamp } from './winners';

export interface LocalChange {
  table: AnyTable;
  uid: string;
  /** The last insert or delete of its row. */
  whole?: Stamp;
  /** The last update of each column since then. */
  columns: Map<string, Stamp>;
}

const LINES_OF_CHANGED = `SELECT uid FROM logbook WHERE item_uid IN (
  SELECT value FROM json_each(:uids)
  UNION ALL SELECT uid FROM items WHERE workstream_uid IN (SELECT value FROM json_each(:uids)))`;

const PEOPLE: Actor[] = ['user', 'agent', 'file', 'phone'];

/** What a file brought in may be an old copy of what another computer has changed since. */
function rankOf(actor: Actor, command: string, isInsert: boolean): number {
  if (isInsert && (actor === 'file' || command === 'import.run')) return RANKS.import;
  return PEOPLE.includes(actor) ? RANKS.person : RANKS.tend;
}

/** What Tend guessed for a bare link gives way to what another computer knows of it, and is not missed. */
function guessedColumns(store: Store, { table, uid }: LocalChange): string[] {
  const guess = table.name === 'items' && store.recall<Guess>(guessKey({ uid }));
  if (!guess) return [];
  return [
    'type',
    'status',
    guess.priority ? 'own_priority' : [],
    guess.isUntitled ? 'description' : [],
  ].flat();
}

/** The changes after a journal entry. `everything` adds all other records, since a restore leaves no such trace. */
export function findLocalChanges(store: Store, entry: number, everything: boolean): LocalChange[] {
  const found = new Map<string, LocalChange>();
  const changeOf = (table: AnyTable, uid: string) => {
    if (!found.has(uid)) found.set(uid, { table, uid, columns: new Map() });
    return found.get(uid) as LocalChange;
  };
  for (const { at, actor, command, record, ...change } of changesSince(store, entry)) {
    const table = sharedTable(change.table);
    if (!table) continue;
    const [old, next] = [change.old, change.new].map((json) => JSON.parse(json ?? 'null') as Row | null);
    const stamp = { rank: rankOf(actor, command, !old), at };
    if (old?.uid) changeOf(table, old.uid as string);
    const identity = 'uid' in table.schema.fields ? 'uid' : 'id';
    const row = next
      ? store.get(`SELECT ${identity} FROM ${table.name} WHERE id = :record`, { record })
      : old;
    if (!row) continue;
    const local = changeOf(table, uidOfRow(table, row));
    if (old && next) for (const column of Object.keys(next)) local.columns.set(column, stamp);
    else Object.assign(local, { whole: stamp, columns: new Map() });
    if (!old && command === 'capture.add')
      for (const column of guessedColumns(store, local))
        local.columns.set(column, { rank: RANKS.import, at });
  }
  // The Logbook copies edits of finished items outside the journal.
  const uids = JSON.stringify([...found.keys()]);
  for (const { uid } of store.all<{ uid: string }>(LINES_OF_CHANGED, { uids })) changeOf(logbook, uid);
  for (const table of everything ? SHARED_TABLES : []) {
    const identity = 'uid' in table.schema.fields ? 'uid' : 'id';
    for (const row of store.all(`SELECT ${identity} FROM ${table.name}`))
      changeOf(table, uidOfRow(table, row));
    for (const { uid } of store.all<{ uid: string }>('SELECT uid FROM sync_records WHERE "table" = :name', {
      name: table.name,
    }))
      changeOf(table, uid);
  }
  return [...found.values()];
}
