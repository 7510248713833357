import { isDeepStrictEqual as same } from 'node:util';
import { isOldName, namesIn, numberOf, type Mark } from '../../formats/markdown/marks/version-marks';
import type { Store } from '../../kernel/store/store';
import { baseOf, type Base } from './bases';
import type { FolderFile } from './disk';
import type { Rewind } from './rewinds';
import { knownMarks, knownVersions } from './versions/history';

/** Which version an outside file was made from. */
export interface Ancestry<About = unknown> {
  /** The version to merge against. It is missing when another Tend wrote it, or this one has not kept it. */
  base: Base<About> | undefined;
  /**
   * Older versions that the file may have been made from instead. A change that only goes back to one of them
   * may be no edit at all, so it is proposed and not applied.
   */
  rivals: Base<About>[];
  /** Whether git has taken the file back to an earlier version. */
  isRewound?: boolean;
}

const MOST_RIVALS = 8;

const hasOnlyNamesOf = (marks: Mark[], version: Mark[]): boolean =>
  namesIn(marks).every((name) => namesIn(version).includes(name));

/** The positions of the versions with the file's mark. A conflict in git may have left the marks of several. */
function byMarks(known: Mark[][], marks: Mark[]): number[] {
  const isMarked = (each: Mark[]) =>
    hasOnlyNamesOf(marks, each) && each.every((mark) => marks.includes(mark));
  const [first, last] = [known.findIndex(isMarked), known.findLastIndex(isMarked)];
  return first < 0 ? [] : [...known.keys()].slice(first, last + 1);
}

/** Whether the Tend that wrote the base went on to write the file, as it has when this store is a copy or a backup. */
const continues = (marks: Mark[], base: Mark[]): boolean =>
  hasOnlyNamesOf(marks, base) && !namesIn(marks).some(isOldName) && numberOf(marks) > numberOf(base);

/**
 * Without marks, a file may be the base rewritten by a program that drops comments, or a buffer from before
 * there were marks. This gives every position back to the oldest version that best accounts for its lines.
 */
function byText(store: Store, { name, text }: FolderFile): number[] {
  const lines = new Set(text.split('\n'));
  const shared = Array.from(
    knownVersions(store, name),
    (version) => new Set(version.text.filter((line) => lines.has(line))).size,
  );
  return Array.from({ length: shared.lastIndexOf(Math.max(...shared)) + 1 }, (_, at) => at);
}

function versionsAt<About>(store: Store, name: string, known: Mark[][], positions: number[]): Base<About>[] {
  const wanted = new Set([...positions.slice(0, MOST_RIVALS), ...positions.slice(-1)]);
  const found: Base<About>[] = [];
  let at = 0;
  for (const { text, about } of knownVersions(store, name)) {
    if (wanted.has(at))
      found.push({
        text: text.join('\n'),
        about: JSON.parse(about.join('')) as About,
        marks: known[at] ?? [],
      });
    if (found.length === wanted.size) break;
    at++;
  }
  return found;
}

export function ancestryOf<About>(store: Store, file: FolderFile, rewind?: Rewind | null): Ancestry<About> {
  const { name, text, marks } = file;
  const current = baseOf<About>(store, name);
  const latest = current?.marks ?? [];
  if (same(marks, latest) || text === current?.text || continues(marks, latest))
    return { base: current, rivals: [] };
  const known = knownMarks(store, name);
  const positions = marks.length === 0 ? byText(store, file) : byMarks(known, marks);
  const isRewound = Boolean(rewind) && (positions.length > 0 || hasOnlyNamesOf(marks, latest));
  const passed = rewind === 'edit' ? 0 : (positions.at(-1) ?? known.length - 1);
  const wanted = isRewound ? [...Array(passed + 1).keys()] : positions;
  const [base, ...rivals] = versionsAt<About>(store, name, known, wanted);
  return { base, rivals, isRewound };
}
