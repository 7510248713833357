import type { Store } from '../store/store';

/**
 * A file as Tend last wrote or read it. Comparing both the file and the store with this base shows which of
 * them has changed.
 */
export interface Base<About = unknown> {
  text: string;
  /** What else is needed to interpret the text, such as the ids of the records behind its lines. */
  about: About;
}

export function baseOf<About>(store: Store, name: string): Base<About> | undefined {
  const row = store.get<Base<string>>('SELECT text, about FROM folder_files WHERE name = :name', { name });
  return row && { text: row.text, about: JSON.parse(row.about) as About };
}

export function setBase(store: Store, name: string, text: string, about: unknown = null): void {
  const row = { name, text, about: JSON.stringify(about) };
  const same = 'folder_files WHERE name = :name AND about = :about AND text = :text';
  if (store.count(same, row) === 0)
    store.run(`REPLACE INTO folder_files VALUES (:name, '', :about, :text)`, row);
}

export function dropBase(store: Store, name: string): void {
  store.run('DELETE FROM folder_files WHERE name = :name', { name });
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
