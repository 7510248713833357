import type { FolderStatus } from '../../src-shared/contract/folder';
import { folderPath, folderState, NO_FOLDER } from '../records/folder-state';
import type { Store } from '../store/store';
import { GIT_OFF, gitStatus } from './git/state';
import { swapBases } from './saved-bases';

export const LIST_TABLES = ['lists', 'list_items'];
/** The tables whose records appear in the folder. */
export const SHOWN_TABLES = ['todos', 'settings', ...LIST_TABLES, 'log'];

export function folderStatus(store: Store): FolderStatus {
  const { path, syncedAt, problem } = folderState(store);
  return { path, syncedAt, problem, git: gitStatus(store) };
}

/** Changes the folder and resets the sync and git state, which applied only to the old one. */
export function switchFolder(store: Store, path: string | null): void {
  swapBases(store, folderPath(store), path);
  store.remember('folder', { ...NO_FOLDER, path });
  store.remember('git', GIT_OFF);
}
