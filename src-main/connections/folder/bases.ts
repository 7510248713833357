import type { Mark } from '../../formats/markdown/marks/version-marks';
import type { Store } from '../../kernel/store/store';
import { keepVersion, storedBase } from './versions/history';

/**
 * A file as Tend last wrote or read it. Comparing both the file and the store with this base shows which of
 * them has changed.
 */
export interface Base<About = unknown> {
  /** The text without its marks. */
  text: string;
  marks: Mark[];
  /** What else is needed to interpret the text, such as the ids of the records behind its lines. */
  about: About;
  /** Whether Tend wrote all of it. One outside edit ends that for as long as the file lasts. */
  isOwn?: boolean;
}

export function baseOf<About>(store: Store, name: string): Base<About> | undefined {
  const row = storedBase(store, name);
  return (
    row && {
      text: row.text,
      about: JSON.parse(row.about) as About,
      marks: JSON.parse(row.marks) as Mark[],
      isOwn: row.isOwn === 1,
    }
  );
}

/** Replaces a file's base, and keeps the old one as an earlier version. */
export function setBase(store: Store, name: string, base: Omit<Base, 'about'> & { about?: unknown }): void {
  const row = {
    text: base.text,
    about: JSON.stringify(base.about ?? null),
    marks: JSON.stringify(base.marks),
  };
  const old = storedBase(store, name);
  const isSameVersion = old?.text === row.text && old.marks === row.marks;
  if (isSameVersion && old.about === row.about) return;
  if (old) keepVersion(store, name, old, row);
  const isOwn = Number(base.isOwn ?? (old?.text === row.text && old.isOwn));
  store.run(`REPLACE INTO folder_files VALUES (:name, '', :about, :text, :marks, :isOwn)`, {
    name,
    isOwn,
    ...row,
  });
  if (isSameVersion) return;
  const sharesMarks = store.count('folder_versions WHERE name = :name AND marks = :marks', {
    name,
    marks: row.marks,
  });
  if (sharesMarks > 0) store.run('REPLACE INTO folder_files_to_mark VALUES (:name)', { name });
  else store.run('DELETE FROM folder_files_to_mark WHERE name = :name', { name });
}

export function dropBase(store: Store, name: string): void {
  const old = storedBase(store, name);
  if (old) keepVersion(store, name, old);
  store.run('DELETE FROM folder_files WHERE name = :name', { name });
  store.run('DELETE FROM folder_files_to_mark WHERE name = :name', { name });
}

/** Returns each file's stamp by name. While a file still has that stamp, it is known to equal its base. */
export const stampsOf = (store: Store): Map<string, string> =>
  new Map(
    store
      .all<{ name: string; stamp: string }>('SELECT name, stamp FROM folder_files')
      .map(({ name, stamp }) => [name, stamp]),
  );

export function setStamps(store: Store, stamps: { name: string; stamp: string }[]): void {
  for (const each of stamps) store.run('UPDATE folder_files SET stamp = :stamp WHERE name = :name', each);
}
