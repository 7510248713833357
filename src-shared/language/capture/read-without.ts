import type { ParsedLine, Range, ReadOptions } from '../quick-add/parsed-line';

/** Moves whatever part of a range lies after the start of a cut. */
const shift = <T extends Range>(range: T, cut: Range, direction: 1 | -1): T => {
  const by = direction * (cut.end - cut.start);
  return {
    ...range,
    start: range.start < cut.start ? range.start : range.start + by,
    end: range.end <= cut.start ? range.end : range.end + by,
  };
};

/** Reads a line as if some stretches, given in order, were not in it. Positions are still those of the whole line. */
export function readWithout<Reading extends ParsedLine, Options extends ReadOptions>(
  read: (text: string, options: Options) => Reading,
  text: string,
  cuts: Range[],
  options: Options,
): Reading {
  const rest = cuts.reduceRight((line, { start, end }) => line.slice(0, start) + line.slice(end), text);
  const plain = options.plain?.map((range) => cuts.reduceRight((each, cut) => shift(each, cut, -1), range));
  const reading = read(rest, { ...options, plain });
  const highlights = reading.highlights.map((range) =>
    cuts.reduce((each, cut) => shift(each, cut, 1), range),
  );
  return { ...reading, highlights };
}
