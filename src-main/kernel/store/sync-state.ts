// The part of sync's bookkeeping that a restore has to know.
import type { Store } from './store';

/** The rows of `state` that belong to sync. */
export const SYNC_STATE = `id IN ('computer', 'sync') OR id GLOB 'sync.*'`;

export const SYNC_TABLES = ['other_ids', 'sync_records', 'sync_files'];

export const joinIdOf = (store: Store): string | null =>
  store.recall<{ joinId: string | null }>('sync')?.joinId ?? null;

/** Has the next round compare every row with its document, because the journal does not tell what has changed. */
export function compareEveryRow(store: Store): void {
  const state = store.recall<object>('sync');
  if (state) store.remember('sync', { ...state, comparedAt: null });
}
