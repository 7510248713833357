// Gives this computer's records the identities that they will have once it has joined. None of it can be undone,
// so a backup comes first.
import { closingUid } from '../../features/logbook/follow-items';
import { items } from '../../kernel/records/items';
import { changeKey } from '../../kernel/store/change-key';
import { unstackAll } from '../../kernel/store/journal';
import type { Key, Store } from '../../kernel/store/store';
import { findRow, SAME_ID_TABLES } from './shared-rows';
import type { Held } from './twins';
import { updateColumns } from './write-rows';

type Titled = { id: string; title: string };

/** Steps and headings merge by their ids, so each takes the id that its title has in the twin. */
function adoptMemberIds(store: Store, { uid, values }: Held, twin: Held): void {
  for (const field of ['checklist', 'headings']) {
    const [own = [], theirs = []] = [values[field], twin.values[field]] as (Titled[] | undefined)[];
    if (own.length === 0 || theirs.length === 0) continue;
    const free = theirs.filter(({ id }) => !own.some((each) => each.id === id));
    const members = own.map((member) => {
      const at = theirs.some(({ id }) => id === member.id)
        ? -1
        : free.findIndex(({ title }) => title === member.title);
      return at < 0 ? member : { ...member, id: free.splice(at, 1)[0]?.id };
    });
    store.runUnjournalled(`UPDATE items SET ${field} = :members WHERE uid = :uid`, {
      uid,
      members: JSON.stringify(members),
    });
  }
}

/** Replaces uids wherever the store holds one: in records, in the journal and in bookkeeping. */
function replaceUids(store: Store, uids: Map<string, string>): void {
  store.db.function('with_new_uids', (text: unknown) =>
    typeof text === 'string'
      ? text.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, (uid) => uids.get(uid) ?? uid)
      : text,
  );
  const columns = store.all<{ table: string; column: string }>(
    `SELECT tables.name AS "table", columns.name AS "column" FROM pragma_table_list AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.schema = 'main' AND tables.type = 'table' AND tables.name != 'sqlite_schema' AND columns.type = 'TEXT'`,
  );
  for (const { table, column } of columns)
    store.runUnjournalled(
      `UPDATE OR IGNORE ${table} SET "${column}" = with_new_uids("${column}") WHERE "${column}" != with_new_uids("${column}")`,
    );
}

/** Higher than any id. Rows wait there, because one may be getting the id that another still has. */
const PARKED = 10 ** 13;

function giveIds(store: Store, records: Held[], twins: Map<string, Held>): void {
  const moves = records.flatMap(({ table, uid, values }, at) => {
    const row = findRow(store, table, uid);
    const twin = twins.get(uid)?.values;
    const id = (twin?.id as string | undefined) ?? table.nextId(store, String(values.id));
    const formerId = (twin?.formerId as string | undefined) ?? null;
    return row ? { table, row, key: row.id as Key, parked: PARKED + at, id, formerId } : [];
  });
  const counters = store.all('SELECT * FROM sqlite_sequence');
  for (const { table, key, parked } of moves) {
    if (table === items)
      store.runUnjournalled('UPDATE items SET public_id = :id WHERE id = :key', {
        key,
        id: `TODO-${parked}`,
      });
    else changeKey(store, table.name, key, parked);
  }
  for (const { table, row, parked, id, formerId } of moves) {
    // This goes through the journal, so that Activity lists the old and new ids.
    if (table === items) updateColumns(store, table, row, { public_id: id, former_id: formerId });
    else changeKey(store, table.name, parked, Number(id.split('-')[1]));
  }
  for (const counter of counters)
    store.run('UPDATE sqlite_sequence SET seq = CAST(:seq AS INTEGER) WHERE name = :name', counter);
}

/** The ids of what Trash deleted here will name other records now. */
function renumberPurged(store: Store): void {
  for (const { id } of store.all<{ id: string }>('SELECT id FROM purged ORDER BY rowid')) {
    const table = SAME_ID_TABLES.find((each) => each.owns(id));
    if (table)
      store.run('UPDATE purged SET id = :next WHERE id = :id', { id, next: table.nextId(store, id) });
  }
}

/** `renumbered` are the records that take their twin's id, or a new one. */
export function adoptIdentities(
  store: Store,
  here: Held[],
  twins: Map<string, Held>,
  renumbered: Held[],
  keepsIds: boolean,
): void {
  const uids = new Map<string, string>();
  for (const record of here) {
    const twin = twins.get(record.uid);
    if (twin && record.table === items) adoptMemberIds(store, record, twin);
    if (!twin || twin.uid === record.uid) continue;
    uids.set(record.uid, twin.uid);
    if (record.table === items) uids.set(closingUid(record), closingUid(twin));
  }
  giveIds(store, renumbered, twins);
  if (!keepsIds) renumberPurged(store);
  if (uids.size > 0) replaceUids(store, uids);
  // Undo would bring back the old ids.
  if (uids.size + renumbered.length > 0) unstackAll(store);
}
