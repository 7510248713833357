import { isDeepStrictEqual as same } from 'node:util';

/** The stretch of `base` that holds all of a side's changes, and what stands there now. */
function changeIn<T>(base: T[], side: T[]): { from: number; to: number; lines: T[] } {
  const shortest = Math.min(base.length, side.length);
  let [from, kept] = [0, 0];
  while (from < shortest && same(base[from], side[from])) from++;
  while (from + kept < shortest && same(base.at(-1 - kept), side.at(-1 - kept))) kept++;
  return { from, to: base.length - kept, lines: side.slice(from, side.length - kept) };
}

/** Combines changes to different parts of a sequence. Returns null when they overlap. */
export function mergeLines<T>(base: T[], file: T[], tend: T[]): T[] | null {
  const [ours, theirs] = [changeIn(base, tend), changeIn(base, file)];
  const [first, second] = ours.to <= theirs.from ? [ours, theirs] : [theirs, ours];
  if (first.to > second.from) return null;
  // A line that both sides added may have travelled from one to the other, and would be doubled.
  if (first.lines.some((line) => line !== '' && second.lines.some((other) => same(line, other)))) return null;
  return [
    ...base.slice(0, first.from),
    ...first.lines,
    ...base.slice(first.to, second.from),
    ...second.lines,
    ...base.slice(second.to),
  ];
}
