import type { ParsedLine, Range, ReadOptions } from '../quick-add/parsed-line';

/** Reads a line as if a stretch were not in it. Positions are still those of the whole line. */
export function readWithout<Reading extends ParsedLine>(
  read: (text: string, options: ReadOptions) => Reading,
  text: string,
  cut: Range,
  options: ReadOptions,
): Reading {
  const shift = <T extends Range>(range: T, by: number): T =>
    range.start < cut.start ? range : { ...range, start: range.start + by, end: range.end + by };
  const length = cut.end - cut.start;
  const plain = options.plain?.map((range) => shift(range, -length));
  const reading = read(text.slice(0, cut.start) + text.slice(cut.end), { ...options, plain });
  return { ...reading, highlights: reading.highlights.map((range) => shift(range, length)) };
}
