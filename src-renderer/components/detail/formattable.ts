const MOST_CHARACTERS = 50_000;
const MOST_LINES = 2_000;
const MOST_CELLS = 5_000;
/**
 * The most emphasis and link marks in one paragraph. Parsing takes time by the square of their number, so the
 * squares of all paragraphs are added up.
 */
const MOST_MARKS = 1_000;
/** Quotes and lists inside each other, measured by the marks and indentation that open a line. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+](?=[ \t])|\d{1,9}[.)](?=[ \t]))){21}|^[ \t>]{100}/;

const count = (text: string, marks: RegExp): number => text.match(marks)?.length ?? 0;

/** False for notes that would stall the window, or overflow its stack, if they were laid out as Markdown. */
export function isFormattable(text: string): boolean {
  if (text.length > MOST_CHARACTERS) return false;
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MOST_LINES || lines.some((line) => TOO_DEEP.test(line))) return false;
  let [cells, pairings] = [0, 0];
  for (const block of lines.join('\n').split(/\n(?:[ \t]*\n|(?= {0,3}[-*+] \S))/)) {
    // A table's short rows are filled out to its full width.
    const widths = block.split('\n').map((row) => count(row, /\|/g));
    cells += Math.max(...widths) * widths.length;
    pairings += count(block, /[*_~[\]]/g) ** 2;
  }
  return cells <= MOST_CELLS && pairings <= MOST_MARKS ** 2;
}
