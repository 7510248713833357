import type { FolderStatus } from '../../../src-shared/contract/folder';
import type { Store } from '../../store/store';
import { GIT_OFF, gitStatus } from '../git/state';
import { swapBases } from './shelf';

export interface FolderState extends Omit<FolderStatus, 'git'> {
  /** The newest journal entry that the files show. Null when every file has to be checked. */
  shown: number | null;
  /** The newest line of the sweep's log that has been appended. */
  logged: number;
}

export const LIST_TABLES = ['lists', 'list_items'];
/** The tables whose records appear in the folder. */
export const SHOWN_TABLES = ['todos', 'settings', ...LIST_TABLES, 'log'];

const FRESH: FolderState = { path: null, syncedAt: null, problem: null, shown: null, logged: 0 };

export const folderState = (store: Store): FolderState => store.recall<FolderState>('folder') ?? FRESH;

export const folderPath = (store: Store): string | null => folderState(store).path;

export function folderStatus(store: Store): FolderStatus {
  const { path, syncedAt, problem } = folderState(store);
  return { path, syncedAt, problem, git: gitStatus(store) };
}

export function updateState(store: Store, patch: Partial<FolderState>): void {
  store.remember('folder', { ...folderState(store), ...patch });
}

/** What was written to one folder says nothing about another. */
export function startOver(store: Store, path: string | null): void {
  store.db.transaction(() => {
    swapBases(store, folderPath(store), path);
    store.remember('folder', { ...FRESH, path });
    store.remember('git', GIT_OFF);
  })();
}
