// How sync is faring. A restore keeps both of these values, as it does for every connection.
import type { SyncStatus } from '../../../src-shared/records/sync';
import type { TokenKeeping } from '../../../src-shared/records/accounts';
import type { Instant } from '../../../src-shared/time/day';
import type { Store } from '../../kernel/store/store';
import { listComputers, syncState } from './state';

export interface SyncAccount {
  keeping: TokenKeeping;
  /** Digests of the place's keys, by which to tell it from another that has taken its address. */
  keyDigests: string[];
}

export type SyncHealth = Pick<SyncStatus, 'syncedAt' | 'problem' | 'problemSince' | 'remedy'>;

export const ACCOUNT = 'sync.account';
export const HEALTH = 'sync.health';

const UNTRIED: SyncHealth = { syncedAt: null, problem: null, problemSince: null, remedy: null };

export const syncAccount = (store: Store) => store.recall<SyncAccount>(ACCOUNT);
export const syncHealth = (store: Store) => store.recall<SyncHealth>(HEALTH) ?? UNTRIED;

/** `checkedAt` is when this process last found that there was nothing to do, which is not worth a write. */
export function syncStatus(store: Store, checkedAt?: Instant): SyncStatus {
  const state = syncState(store);
  if (!state) return { place: null, computers: [], keeping: null, ...UNTRIED };
  const account = syncAccount(store);
  const health = syncHealth(store);
  return {
    place: state.place,
    computers: listComputers(store),
    keeping: account?.keeping ?? null,
    ...health,
    syncedAt: checkedAt && checkedAt > (health.syncedAt ?? '') ? checkedAt : health.syncedAt,
  };
}
