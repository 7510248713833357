import type { Store } from './store';
import { derivedUid } from './uids';

/** Whether a record has ever had this uid. Sync still knows one whose adding was undone on another computer. */
export const wasAdded = (store: Store, table: { name: string }, uid: string): boolean =>
  [table.name, 'purged', 'sync_records'].some((name) =>
    store.get(`SELECT 1 FROM ${name} WHERE uid = :uid`, { uid }),
  );

/**
 * The uid for a record that two computers may each make for the same reason, and which then stays one record.
 * A later record for that reason gets the next uid of a series. `chosen` holds those of rows not yet inserted.
 */
export function uidFor(
  store: Store,
  table: { name: string },
  reason: string,
  chosen = new Set<string>(),
): string {
  const taken = `SELECT 1 FROM ${table.name} WHERE uid = :uid UNION ALL SELECT 1 FROM purged WHERE uid = :uid`;
  for (let count = 1; ; count++) {
    const uid = derivedUid(count === 1 ? reason : `${reason} ${count}`);
    if (chosen.has(uid) || store.get(taken, { uid })) continue;
    chosen.add(uid);
    return uid;
  }
}
