import type { Store } from './store';
import { derivedUid } from './uids';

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
