import type { FolderStatus } from '../../../src-shared/contract/folder';
import { ITEM_PREFIXES } from '../../../src-shared/records';
import type { Core } from '../core/core';
import type { Store } from '../store/store';

export interface FolderRemark {
  text: string;
  /** The todo whose notes received an unread cell, and the cell's text. */
  note?: { id: string; text: string };
  /** The files that are about to move to `done/`. */
  leaving?: string[];
}

export interface FolderState extends Omit<FolderStatus, 'git' | 'remarks'> {
  remarks: FolderRemark[];
  /** The newest journal entry that the files show. It is null when every file has to be checked. */
  shown: number | null;
  /** The newest line of the sweep's log that has been appended. */
  logged: number;
  /** The newest journal entry whose withdrawn conflicts have been saved in `done/`. */
  valuesKept?: number;
  /** The numbers of files such as `TODO-9.md` that are in the folder although no todo has had that id. */
  strayKeys?: number[];
  /** Which folder was at the path, and in which repository, when Tend last used it. */
  identity: string | null;
  gitDir: string | null;
}

export const NO_FOLDER: FolderState = {
  path: null,
  syncedAt: null,
  problem: null,
  paused: null,
  branch: null,
  conflictCopies: [],
  remarks: [],
  identity: null,
  gitDir: null,
  shown: null,
  logged: 0,
};

/** The tables that describe the folder's files. */
export const FOLDER_TABLES = ['folder_files', 'folder_versions', 'folder_files_to_mark', 'folder_cells'];

export const folderState = (store: Store): FolderState => ({
  ...NO_FOLDER,
  ...store.recall<FolderState>('folder'),
});

export const folderPath = (store: Store): string | null => folderState(store).path;

export function updateFolderState(store: Store, patch: Partial<FolderState>): void {
  store.remember('folder', { ...folderState(store), ...patch });
}

/** The numbers that a new record passes over, because a todo would take their stray files for its notes. */
export const strayNumbers = (store: Store, prefix: string): number[] =>
  prefix === ITEM_PREFIXES.todo ? (folderState(store).strayKeys ?? []) : [];

/** A remark about a cell quotes a todo's text, which must not outlast emptying Trash. */
export function forgetCellRemarks(store: Store): void {
  const { remarks } = folderState(store);
  if (remarks.some(({ note }) => note))
    updateFolderState(store, { remarks: remarks.filter(({ note }) => !note) });
}

export const saveFolderState = (core: Core, patch: Partial<FolderState>): Promise<void> =>
  core.bookkeep((store) => updateFolderState(store, patch));
