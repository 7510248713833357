/** A line is a text, or a checklist's step, whose fields are plain values. */
const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The stretch of `base` that holds all of a side's changes, and what stands there now. */
function changeIn<T>(base: T[], side: T[]): { from: number; to: number; lines: T[] } {
  const shortest = Math.min(base.length, side.length);
  let [from, kept] = [0, 0];
  while (from < shortest && same(base[from], side[from])) from++;
  while (from + kept < shortest && same(base.at(-1 - kept), side.at(-1 - kept))) kept++;
  return { from, to: base.length - kept, lines: side.slice(from, side.length - kept) };
}

/** Combines changes to different parts of a sequence. Returns null when they overlap. */
export function mergeLines<T>(base: T[], one: T[], other: T[]): T[] | null {
  const [ours, theirs] = [changeIn(base, other), changeIn(base, one)];
  const [first, second] = ours.to <= theirs.from ? [ours, theirs] : [theirs, ours];
  if (first.to > second.from) return null;
  // A line that both sides added may have travelled from one to the other, and would be doubled.
  if (first.lines.some((line) => line !== '' && second.lines.some((each) => same(line, each)))) return null;
  return [
    ...base.slice(0, first.from),
    ...first.lines,
    ...base.slice(first.to, second.from),
    ...second.lines,
    ...base.slice(second.to),
  ];
}

/**
 * What the user typed, together with what someone else has stored since `base`. Where the two changed the
 * same lines, the other's new lines follow the typed text, so that neither is lost.
 */
export function mergeTyped(base: string, typed: string, stored: string): string {
  // The store may have trimmed the text that it was given.
  if (stored.trim() === base.trim()) return typed;
  const [baseLines, typedLines, storedLines] = [base.split('\n'), typed.split('\n'), stored.split('\n')];
  const known = new Set([...baseLines, ...typedLines].map((line) => line.trim()));
  const added = storedLines.filter((line) => !known.has(line.trim()));
  return (mergeLines(baseLines, storedLines, typedLines) ?? [...typedLines, ...added]).join('\n');
}
