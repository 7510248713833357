// A restore keeps what sync knows, so that the difference between the rows and their documents travels to the
// other computers as ordinary changes.
import { saveComputer, savedComputer } from '../../kernel/store/computer';
import type { Store } from '../../kernel/store/store';
import { compareEveryRow, joinIdOf, SYNC_STATE, SYNC_TABLES } from '../../kernel/store/sync-state';
import { copyRows } from './preserve-on-restore';

/**
 * Returns whether sync had to stop. A backup from before a join that changed ids names other records by them
 * than the documents do.
 */
export function preserveSync(from: Store, to: Store): boolean {
  const joinId = joinIdOf(from);
  const stops = joinId !== null && joinId !== joinIdOf(to);
  for (const [table, where] of [
    ['state', SYNC_STATE],
    ...SYNC_TABLES.map((name) => [name, 'true']),
  ] as const) {
    if (stops) to.run(`DELETE FROM ${table} WHERE ${where}`);
    else copyRows(from, to, table, where);
  }
  compareEveryRow(to);
  return stops;
}

/**
 * For a backup that has to go on with its own sync state, because the store cannot be read. Nobody knows which
 * numbers of its block were given out since, so it becomes a new computer, as a copied data folder does.
 */
export function resumeSyncAsCopy(store: Store): void {
  const computer = savedComputer(store);
  if (computer) saveComputer(store, { ...computer, fingerprint: '' });
  compareEveryRow(store);
}
