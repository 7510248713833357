import { isDeepStrictEqual as same } from 'node:util';
import {
  includesMarks,
  isUnmarked,
  joinMarks,
  seenKey,
  writersOf,
  type Marks,
} from '../../formats/markdown/marks/version-marks';
import type { Store } from '../../kernel/store/store';
import { baseOf, type Base } from './bases';
import type { FolderFile } from './disk';
import type { Rewind } from './rewinds';
import { knownMarks, knownVersions } from './versions/history';

/** Which version an outside file was made from. */
export interface Ancestry<About = unknown> {
  /** The version to merge against. It is missing when Tend never had it, or has not kept it. */
  base: Base<About> | undefined;
  /**
   * Older versions that the file may have been made from instead. A change that only goes back to one of them
   * may be no edit at all, so it is proposed and not applied.
   */
  rivals: Base<About>[];
  /** Whether Tend has written the file from another data folder since this one last saw it. */
  fromElsewhere: boolean;
  /** Whether git has taken the file back to an earlier version. */
  isRewound?: boolean;
}

const MOST_RIVALS = 8;

/** The positions of the latest versions whose writes the file includes. */
function byMarks(known: Marks[], marks: Marks, writer: string): number[] {
  // A file with this writer's mark was made from a marked version, even if that is no longer kept.
  const included = (each: Marks) => includesMarks(marks, each) && !(isUnmarked(each) && marks[writer]);
  const ancestors = known.filter(included);
  const isSuperseded = (each: Marks) =>
    ancestors.some((other) => includesMarks(other, each) && !includesMarks(each, other));
  return known.flatMap((each, at) => (included(each) && !isSuperseded(each) ? [at] : []));
}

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

function versionsAt<About>(store: Store, name: string, known: Marks[], positions: number[]): Base<About>[] {
  const wanted = new Set([...positions.slice(0, MOST_RIVALS), ...positions.slice(-1)]);
  const found: Base<About>[] = [];
  let at = 0;
  for (const { text, about } of knownVersions(store, name)) {
    if (wanted.has(at))
      found.push({
        text: text.join('\n'),
        about: JSON.parse(about.join('')) as About,
        marks: known[at] ?? {},
      });
    if (found.length === wanted.size) break;
    at++;
  }
  return found;
}

export function ancestryOf<About>(
  store: Store,
  file: FolderFile,
  writer: string,
  rewind?: Rewind | null,
): Ancestry<About> {
  const { name, marks, oldestMarks } = file;
  const current = baseOf<About>(store, name);
  if (current ? same(current.marks, marks) && !oldestMarks : isUnmarked(marks))
    return { base: current, rivals: [], fromElsewhere: false };
  const known = knownMarks(store, name);
  const positions = isUnmarked(marks) ? byText(store, file) : byMarks(known, marks, writer);
  if (rewind) {
    const passed = rewind === 'edit' ? 0 : (positions.at(-1) ?? known.length - 1);
    const [base, ...rivals] = versionsAt<About>(store, name, known, [...Array(passed + 1).keys()]);
    return { base, rivals, fromElsewhere: false, isRewound: true };
  }
  const seen = joinMarks(known);
  const others = writersOf(marks).filter((each) => each !== writer && (marks[each] ?? 0) > (seen[each] ?? 0));
  // A merge in git has the marks of both sides, but settling a conflict may have dropped any change of this
  // side's that the other had not seen.
  const surely = { ...(oldestMarks ?? marks) };
  if (writer in surely)
    surely[writer] = Math.min(
      surely[writer] ?? 0,
      ...others.map((other) => marks[seenKey(other, writer)] ?? 0),
    );
  const isMerge = !includesMarks(surely, marks);
  const last = isMerge ? (byMarks(known, surely, writer).at(-1) ?? known.length - 1) : 0;
  for (let at = (positions[0] ?? last) + 1; at <= last; at++) if (!positions.includes(at)) positions.push(at);
  const [base, ...rivals] = versionsAt<About>(store, name, known, positions);
  return { base, rivals, fromElsewhere: others.length > 0 };
}
