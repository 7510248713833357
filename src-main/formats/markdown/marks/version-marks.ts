// A stale buffer and a deliberate removal can have the same text, so each file says which version it is.
// Every data folder that writes the file counts its own writes on a line of its own. The lines are set off by
// empty ones, because git merges two changes cleanly only when an unchanged line lies between them.
import { splitFrontmatter } from '../lists/frontmatter';

/**
 * For each writer, how many of its writes a file descends from. This is a version vector. Under `seenKey` it also
 * has how many of another's writes each writer had seen, which a merge in git does not change.
 */
export type Marks = Record<string, number>;

export const seenKey = (writer: string, other: string): string => `${writer} ${other}`;
export const writersOf = (marks: Marks): string[] => Object.keys(marks).filter((key) => !key.includes(' '));

export interface Marked {
  /** The text without the comments that tell its version. */
  text: string;
  marks: Marks;
  /** Each writer's lowest count. It is there only after a conflict in git was settled by keeping both sides. */
  oldestMarks?: Marks;
  /** In a detail file, the tag of the todo that it was written for. A merge may leave several. */
  tags?: string[];
}

const MARK =
  /(?<=^|\n)<!-- tend-version (?:((?:w[0-9a-f]{7} \d{1,12} )+)|of ([0-9a-f]{8}) )-->[ \t]*(?:\n\n?|$)/g;

/** A line holds its writer's count, and then the counts that it had seen of the others. */
function countsIn(line = ''): [key: string, count: number][] {
  const pairs = [...line.matchAll(/(\w+) (\d+) /g)];
  const writer = pairs[0]?.[1] ?? '';
  return pairs.map(([, name = '', count], at) => [at === 0 ? name : seenKey(writer, name), Number(count)]);
}

function lineOf(writer: string, marks: Marks): string {
  const seen = Object.entries(marks).filter(([key]) => key.startsWith(seenKey(writer, '')));
  const others = seen.map(([key, count]) => `${key.slice(writer.length)} ${count}`).join('');
  return `<!-- tend-version ${writer} ${marks[writer]}${others} -->\n\n`;
}

/** Separates a file's marks from its text. */
export function splitMarks(whole: string): Marked {
  const found = [...whole.matchAll(MARK)];
  const counts = found.flatMap(([, line]) => countsIn(line));
  const marks = joinMarks(counts.map(([writer, count]) => ({ [writer]: count })));
  const oldestMarks = Object.fromEntries(counts.toSorted((a, b) => b[1] - a[1]));
  return {
    text: whole.replace(MARK, ''),
    marks,
    tags: found.flatMap(([, , tag]) => tag ?? []),
    ...(!includesMarks(oldestMarks, marks) && { oldestMarks }),
  };
}

/** Puts the marks below the frontmatter or the title, where appending to the file does not disturb them. */
export function withMarks(text: string, marks: Marks, tag?: string): string {
  const head = text.startsWith('---') ? splitFrontmatter(text).head.join('\n') : '';
  const top = head && text.length > head.length ? `${head}\n` : (/^# .*\n/.exec(text)?.[0] ?? '');
  const at = top.length + Number(top !== '' && text[top.length] === '\n');
  const lines = writersOf(marks).map((writer) => lineOf(writer, marks));
  if (tag) lines.unshift(`<!-- tend-version of ${tag} -->\n\n`);
  return text.slice(0, at) + lines.join('') + text.slice(at);
}

/** The marks of a version that descends from all of these. */
export function joinMarks(all: Marks[]): Marks {
  const joined: Marks = {};
  for (const [writer, count] of all.flatMap((marks) => Object.entries(marks)))
    joined[writer] = Math.max(count, joined[writer] ?? 0);
  return joined;
}

/** Whether `later` has every write that `earlier` has. */
export const includesMarks = (later: Marks, earlier: Marks): boolean =>
  Object.entries(earlier).every(([writer, count]) => (later[writer] ?? 0) >= count);

export const isUnmarked = (marks: Marks): boolean => Object.keys(marks).length === 0;
