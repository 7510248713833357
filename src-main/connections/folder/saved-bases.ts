import { realpathSync } from 'node:fs';
import { digest } from '../../platform/digest';
import { FOLDER_TABLES } from '../../kernel/records/folder-state';
import type { Store } from '../../kernel/store/store';
import { purgedFinder } from './versions/forget-purged';

/** The base of a file in a folder that Tend has left. A sealed one has digests in the place of its words. */
export interface SavedBase {
  name: string;
  about: string;
  text: string;
  marks: string;
  isOwn: number;
  isSealed?: boolean;
}

function keyOf(path: string): string {
  try {
    return `folder-bases:${realpathSync.native(path)}`;
  } catch {
    return `folder-bases:${path}`;
  }
}

export const savedBases = (store: Store, path: string): SavedBase[] => store.recall(keyOf(path)) ?? [];

export const saveBases = (store: Store, path: string, bases: SavedBase[]): void =>
  store.remember(keyOf(path), bases);

export const forgetBases = (store: Store, path: string): void => store.remember(keyOf(path), undefined);

/**
 * Saves the bases of the old folder and loads any of the new one, so that returning to a folder is an
 * ordinary three-way merge.
 */
export function swapBases(store: Store, from: string | null, to: string | null): void {
  if (from !== null)
    store.remember(
      keyOf(from),
      store.all('SELECT name, about, text, marks, is_own AS isOwn FROM folder_files'),
    );
  for (const table of FOLDER_TABLES) store.run(`DELETE FROM ${table}`);
  if (to === null) return;
  for (const { name, about, text, marks, isOwn } of savedBases(store, to))
    store.run(`INSERT INTO folder_files VALUES (:name, '', :about, :text, :marks, :isOwn)`, {
      name,
      about,
      text,
      marks,
      isOwn,
    });
  forgetBases(store, to);
}

/** The fields of a base's `about` that hold the user's words. */
const WORDS = new Set(['text', 'title', 'description', 'bullet', 'first']);

/** Changes each line of a saved base and each of the user's words in it. A line that becomes undefined is left out. */
export function mapWords(base: SavedBase, map: (words: string) => string | undefined): SavedBase {
  const about: unknown = JSON.parse(base.about, (key, value: unknown) =>
    WORDS.has(key) && typeof value === 'string' ? (map(value) ?? '') : value,
  );
  const lines = base.text.split('\n').flatMap((line) => map(line) ?? []);
  return { ...base, about: JSON.stringify(about), text: lines.join('\n') };
}

/**
 * A purged record's text must not stay in the store. Dropping its file's base would bring the record back on
 * returning to that folder, so the base is sealed instead, and `unsealBases` gets the words back from the file.
 */
export function sealPurgedBases(store: Store): void {
  const namesPurged = purgedFinder(store);
  for (const { id } of store.all<{ id: string }>(`SELECT id FROM state WHERE id GLOB 'folder-bases:*'`)) {
    const sealed = store
      .recall<SavedBase[]>(id)
      ?.map((base) =>
        !base.isSealed && namesPurged(`${base.name} ${base.about} ${base.text}`)
          ? { ...mapWords(base, digest), isSealed: true }
          : base,
      );
    store.remember(id, sealed);
  }
}
