// What this computer remembers about sync. It loads none of the libraries that a round needs.
import type { SyncComputer } from '../../../src-shared/records/sync';
import type { Instant } from '../../../src-shared/time/day';
import { savedComputer } from '../../kernel/store/computer';
import { latestEntry } from '../../kernel/store/journal';
import type { Store } from '../../kernel/store/store';
import type { PlacedFile } from './place/place';

/** What a computer says about itself in each file that it sends. */
export interface Member extends Omit<SyncComputer, 'isThis'> {
  /** The generation of its latest file. */
  generation: number;
  block: number;
  counters: Record<string, number>;
}

export interface SyncState {
  /** The folder or the git address. */
  place: string;
  /** Set when connecting changed this computer's ids or uids. A backup from before then cannot go on syncing. */
  joinId: string | null;
  /** The latest journal entry whose changes are in the documents. */
  entry: number;
  /** When every row was last compared with its document. Null asks for that. */
  comparedAt: Instant | null;
  /** The version of the store whose rows were last made from the documents. */
  storeVersion: number | null;
  /** Since when the place has held the text of something that Trash has deleted. */
  purgedSince: Instant | null;
}

/** An arrival that closed, removed or blanked many records. It is remembered as `sync.notice` until it is notified. */
export interface LargeArrival {
  computer: string;
  count: number;
  /** Its journal entry, or null if it only deleted what was in Trash. */
  entry: number | null;
}

export const syncState = (store: Store): SyncState | undefined => store.recall<SyncState>('sync');

export function updateSyncState(store: Store, patch: Partial<SyncState>): void {
  const state = syncState(store);
  if (state) store.remember('sync', { ...state, ...patch });
}

/** The documents stay, so that connecting again merges what was done meanwhile. */
export function stopSync(store: Store): void {
  store.remember('sync', undefined);
}

/** The computers that use the place. They outlast a stop, so that a computer knows its own place again. */
export const knownMembers = (store: Store): Member[] => store.recall<Member[]>('sync.members') ?? [];

/** This computer first, and then the one that was heard last. */
export function listComputers(store: Store): SyncComputer[] {
  const own = savedComputer(store)?.id;
  return (syncState(store) ? knownMembers(store) : [])
    .map(({ id, name, heardAt }) => ({ id, name, heardAt, isThis: id === own }))
    .sort((a, b) => Number(b.isThis) - Number(a.isThis) || b.heardAt.localeCompare(a.heardAt));
}

/** Whether the rows may have changes that their documents lack. */
export function hasUncaptured(store: Store): boolean {
  const state = syncState(store);
  return state !== undefined && (state.comparedAt === null || state.entry < latestEntry(store));
}

/** Whether this computer may have something to send. */
export const hasUnsent = (store: Store): boolean =>
  hasUncaptured(store) ||
  (syncState(store) !== undefined &&
    store.get('SELECT 1 FROM sync_records WHERE file IS NULL') !== undefined);

/** Whether the place holds files that a later round is to replace or delete. */
export const hasLeftovers = (store: Store): boolean =>
  Boolean(syncState(store)?.purgedSince) || store.count('sync_files WHERE redundant_since IS NOT NULL') > 0;

/** Whether these differ from the files that this computer knows. */
export function hasOtherFiles(store: Store, files: PlacedFile[]): boolean {
  const known = new Set(store.all<{ name: string }>('SELECT name FROM sync_files').map(({ name }) => name));
  return known.size !== files.length || files.some(({ name }) => !known.has(name));
}

/** Runs when Trash has deleted records for good, which leaves nothing in the journal for a round to find. */
export function notePurge(store: Store): void {
  // A record that a restore took away earlier is in `purged` too, but its removal can still be undone elsewhere.
  const purged = 'uid IN (SELECT uid FROM purged) AND agreed IS NOT NULL';
  if (syncState(store)) store.run(`UPDATE sync_records SET purged = 1 WHERE ${purged}`);
  else store.run(`DELETE FROM sync_records WHERE ${purged}`);
  updateSyncState(store, { comparedAt: null });
}

/** Has a later round compact the place, which still holds the text of something that Trash has deleted. */
export function notePurgedText(store: Store, now: Instant): void {
  updateSyncState(store, { purgedSince: syncState(store)?.purgedSince ?? now });
}
