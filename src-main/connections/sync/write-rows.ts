// Writes what has arrived to the rows, through the journal, so that Activity shows it and Undo reverses it.
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { lists } from '../../kernel/records/lists';
import { PENDING, proposals } from '../../kernel/records/proposals';
import { settings } from '../../kernel/records/settings';
import { changeKey } from '../../kernel/store/change-key';
import { purge } from '../../kernel/store/purge';
import type { Key, Row, Store } from '../../kernel/store/store';
import type { AnyTable } from '../../kernel/store/table';
import { senderKeepsNumber } from './members';
import { columnsOfValues, findRow, idOfRow, settingName, type Values } from './shared-rows';
import { updateSyncState } from './state';

export interface RowChange {
  table: AnyTable;
  uid: string;
  /** The values that the row was last known to have. */
  from: Values | null;
  to: Values;
  /** The ids of the computers that sent it. */
  senders: string[];
}

const numberOf = (id: string) => Number(id.slice(id.indexOf('-') + 1));

export function updateColumns(store: Store, table: AnyTable, row: Row, columns: Row): void {
  const next = Object.entries(columns).filter(([column, value]) => value !== row[column]);
  if (next.length === 0) return;
  const old = next.map(([column]) => [column, row[column] ?? null]);
  store.updateRow(table.name, row.id as Key, Object.fromEntries(old) as Row, Object.fromEntries(next));
}

/** An item's id is a column. Any other id is the row's key, which the journal cannot change. */
function giveId(store: Store, table: AnyTable, row: Row, id: string): void {
  if (table === items) return updateColumns(store, table, row, { public_id: id });
  changeKey(store, table.name, row.id as Key, numberOf(id));
  updateSyncState(store, { comparedAt: null });
}

const holderOfId = (store: Store, { table, uid, to }: RowChange): Row | undefined =>
  typeof to.id === 'string'
    ? store.get(
        `SELECT * FROM ${table.name} WHERE ${table === items ? 'public_id' : 'id'} = :id AND uid != :uid`,
        {
          id: table === items ? to.id : numberOf(to.id),
          uid,
        },
      )
    : undefined;

const holderOfName = (store: Store, { table, uid, to }: RowChange): Row | undefined =>
  table === lists && !to.trashedAt
    ? store.get(
        'SELECT * FROM lists WHERE name = :name COLLATE NOCASE AND trashed_at IS NULL AND uid != :uid',
        {
          name: to.name as string,
          uid,
        },
      )
    : undefined;

const otherName = (name: unknown, uid: string) => `${String(name).slice(0, 50)}-${uid.slice(0, 8)}`;

/**
 * Of two records with one id, or two lists with one file name, the one with the lower uid keeps it, unless the id's
 * block tells whose it is. The other's new one is a change of this computer's, which the next capture sends.
 */
function settleClashes(store: Store, change: RowChange): RowChange {
  const { table, uid } = change;
  const to = { ...change.to };
  const named = holderOfName(store, change);
  if (named && uid < String(named.uid))
    updateColumns(store, table, named, { name: otherName(named.name, String(named.uid)) });
  else if (named) to.name = otherName(to.name, uid);
  const holder = holderOfId(store, change);
  if (holder) {
    const id = table.nextId(store, String(to.id));
    const keepsId =
      senderKeepsNumber(store, numberOf(String(to.id)), change.senders) ?? uid < String(holder.uid);
    if (keepsId) giveId(store, table, holder, id);
    else to.id = id;
    updateSyncState(store, { comparedAt: null });
  }
  return { ...change, to };
}

/** The columns that name a new row, and those of this computer's own that may not be null. */
function ownColumns(store: Store, { table, uid, to }: RowChange): Row {
  if (table === settings) return { id: settingName(uid) };
  if (table === items) return { id: null, uid, public_id: to.id as string };
  if (table === proposals) return { id: numberOf(table.nextId(store, 'PROP-1')), uid, basis: '' };
  return { id: typeof to.id === 'string' ? numberOf(to.id) : null, uid };
}

/** An answer from another computer also answers the same question here. */
const sameQuestion = (store: Store, { table, to }: RowChange): Row | undefined =>
  table === proposals && to.source !== 'sync'
    ? store.get(`SELECT * FROM proposals WHERE key = :key AND fingerprint = :fingerprint AND ${PENDING}`, {
        key: to.key as string,
        fingerprint: (to.fingerprint as string | undefined) ?? '',
      })
    : undefined;

function writeRow({ store, now }: Context, change: RowChange): void {
  const { table, uid, from, to } = change;
  const columns = columnsOfValues(table, to, now.zone);
  const row = findRow(store, table, uid) ?? sameQuestion(store, change);
  if (!row) {
    store.insertRow(table.name, { ...ownColumns(store, change), ...columns });
    store.run('DELETE FROM purged WHERE uid = :uid', { uid });
    return;
  }
  const answer = table === proposals &&
    !from && { uid, status: columns.status, decided_at: columns.decided_at };
  const known = from && columnsOfValues(table, from, now.zone);
  const changed = Object.entries(columns).filter(([column, value]) => value !== known?.[column]);
  updateColumns(store, table, row, (answer as Row | false) || Object.fromEntries(changed));
  if (typeof to.id === 'string' && to.id !== idOfRow(table, row)) giveId(store, table, row, to.id);
}

/** A change that is in another's way often makes room later in the same arrival, so clashes are settled last. */
export function writeRows(context: Context, changes: RowChange[]): void {
  const { store } = context;
  const blocked = changes.filter((change) => {
    const isBlocked = holderOfId(store, change) ?? holderOfName(store, change);
    if (!isBlocked) writeRow(context, change);
    return isBlocked;
  });
  if (blocked.length < changes.length) writeRows(context, blocked);
  else for (const change of blocked) writeRow(context, settleClashes(store, change));
}

export function deleteRow(store: Store, table: AnyTable, uid: string): void {
  const row = findRow(store, table, uid);
  if (row) store.deleteRows(table.name, [row.id as Key]);
}

/** Deletes for good what Trash deleted on another computer. */
export function purgeRows(store: Store, table: AnyTable, uids: string[]): number {
  const keys = `SELECT id FROM ${table.name} WHERE uid IN (SELECT value FROM json_each(:uids))`;
  return purge(store, table, keys, { uids: JSON.stringify(uids) });
}
