import type { FolderStatus } from '../../../src-shared/contract/folder';
import { folderState, NO_FOLDER } from '../../kernel/records/folder-state';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { baseOf } from './bases';
import { GIT_OFF, gitRemarks, gitStatus } from './git/state';
import { swapBases } from './saved-bases';

const MOST_NAMED = 3;

export const LIST_TABLES = ['lists', 'list_items'];
/** The tables whose records appear in the folder. */
export const SHOWN_TABLES = [items.name, 'settings', ...LIST_TABLES, 'log', 'proposals'];

function copiesMessage(names: string[]): string | null {
  if (names.length === 0) return null;
  const more = names.length - MOST_NAMED;
  const named = names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return names.length === 1
    ? `${named} looks like a conflict copy and was not taken in. Move what you need out of it, then delete it.`
    : `${named} look like conflict copies and were not taken in. Move what you need out of them, then delete them.`;
}

/** A remark about a cell ends when its text has left the notes, and one about files when they have moved. */
const remarksOf = (store: Store): string[] =>
  folderState(store)
    .remarks.filter(({ note }) => !note || items.get(store, note.id)?.notes.includes(note.text))
    .filter(({ leaving }) => leaving?.some((name) => baseOf(store, name)) ?? true)
    .map(({ text }) => text);

export function folderStatus(store: Store): FolderStatus {
  const { path, syncedAt, problem, paused, branch, conflictCopies } = folderState(store);
  const problems = paused
    ? [`The Markdown folder is paused. ${paused.why}`]
    : [problem, copiesMessage(conflictCopies)];
  const all = problems.filter(Boolean).join(' ') || null;
  return {
    path,
    syncedAt,
    problem: all,
    remarks: [...remarksOf(store), ...gitRemarks(store)],
    paused,
    branch,
    conflictCopies,
    git: gitStatus(store),
  };
}

/**
 * Changes the folder and resets the sync and git state, which applied only to the old one. A folder's branch
 * is remembered along with its bases, which describe the files of that branch.
 */
export function switchFolder(store: Store, path: string | null): void {
  const left = folderState(store);
  swapBases(store, left.path, path);
  if (left.path !== null) store.remember(`folder-branch:${left.path}`, left.branch ?? undefined);
  const branch = store.recall<string>(`folder-branch:${path}`) ?? null;
  store.remember('folder', { ...NO_FOLDER, path, branch });
  store.remember('git', GIT_OFF);
}
