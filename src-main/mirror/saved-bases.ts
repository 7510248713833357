import { realpathSync } from 'node:fs';
import { FOLDER_TABLES } from '../records/folder-state';
import type { Store } from '../store/store';

function keyOf(path: string): string {
  try {
    return `folder-bases:${realpathSync.native(path)}`;
  } catch {
    return `folder-bases:${path}`;
  }
}

export const forgetBases = (store: Store, path: string): void => store.remember(keyOf(path), undefined);

/**
 * Saves the bases of the old folder and loads any of the new one, so that returning to a folder is an
 * ordinary three-way merge.
 */
export function swapBases(store: Store, from: string | null, to: string | null): void {
  if (from !== null)
    store.remember(keyOf(from), store.all('SELECT name, about, text, marks FROM folder_files'));
  for (const table of FOLDER_TABLES) store.run(`DELETE FROM ${table}`);
  if (to === null) return;
  for (const row of store.recall<Record<string, string>[]>(keyOf(to)) ?? [])
    store.run(`INSERT INTO folder_files VALUES (:name, '', :about, :text, :marks)`, { marks: '{}', ...row });
  forgetBases(store, to);
}
