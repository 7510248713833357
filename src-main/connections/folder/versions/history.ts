// The versions that a file had before its base. Each is kept as a delta from the next newer one, so the oldest
// can be dropped freely, and a version costs about as much as the lines that changed.
import type { Mark } from '../../../formats/markdown/marks/version-marks';
import type { Store } from '../../../kernel/store/store';
import { applyDelta, deltaOf, type Delta } from './delta';

/** The limits for each file. The newest version is kept whatever its size. */
export const MOST_VERSIONS = 200;
const MOST_CHARACTERS = 2_000_000;

/** A version as it is stored, with `about` and `marks` as JSON. */
export interface StoredVersion {
  text: string;
  about: string;
  marks: string;
}

type Content = Pick<StoredVersion, 'text' | 'about'>;
type Deltas = Record<keyof Content, Delta>;

/** `about` is cut after each object or array, so that an unchanged list item is not stored again. */
const piecesOf = (content?: Content) => ({
  text: content?.text.split('\n') ?? [],
  about: content?.about.split(/(?<=[}\]],)/) ?? [],
});

export const storedBase = (store: Store, name: string): (StoredVersion & { isOwn: number }) | undefined =>
  store.get('SELECT text, about, marks, is_own AS isOwn FROM folder_files WHERE name = :name', { name });

/** Keeps the base that `next` replaces. Without `next`, the file has been removed, and the delta is whole. */
export function keepVersion(store: Store, name: string, old: StoredVersion, next?: Content): void {
  const [source, wanted] = [piecesOf(next), piecesOf(old)];
  const deltas: Deltas = {
    text: deltaOf(source.text, wanted.text),
    about: deltaOf(source.about, wanted.about),
  };
  store.run('INSERT INTO folder_versions VALUES (NULL, :name, :marks, length(:delta), :delta)', {
    name,
    marks: old.marks,
    delta: JSON.stringify(deltas),
  });
  store.run(
    `DELETE FROM folder_versions WHERE id IN (
       SELECT id FROM (SELECT id, row_number() OVER newer AS nth, sum(size) OVER newer - size AS before
                       FROM folder_versions WHERE name = :name WINDOW newer AS (ORDER BY id DESC))
       WHERE nth > ${MOST_VERSIONS} OR before > ${MOST_CHARACTERS})`,
    { name },
  );
}

/** The marks of the base and of every kept version, newest first. */
export const knownMarks = (store: Store, name: string): Mark[][] =>
  store
    .all<{ marks: string }>(
      `SELECT marks FROM (SELECT marks, NULL AS id FROM folder_files WHERE name = :name
                          UNION ALL SELECT marks, id FROM folder_versions WHERE name = :name)
       ORDER BY id DESC NULLS FIRST`,
      { name },
    )
    .map(({ marks }) => JSON.parse(marks) as Mark[]);

/** Yields the base and every kept version, in the order of `knownMarks`. */
export function* knownVersions(store: Store, name: string): Generator<{ text: string[]; about: string[] }> {
  const base = storedBase(store, name);
  let pieces = piecesOf(base);
  if (base) yield pieces;
  const rows = store.all<{ delta: string }>(
    'SELECT delta FROM folder_versions WHERE name = :name ORDER BY id DESC',
    { name },
  );
  for (const { delta } of rows) {
    const { text, about } = JSON.parse(delta) as Deltas;
    yield (pieces = { text: applyDelta(pieces.text, text), about: applyDelta(pieces.about, about) });
  }
}
