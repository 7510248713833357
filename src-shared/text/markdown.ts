// Tend reads Markdown line by line, so that it can change one line of a user's file and keep the others.

export interface HiddenBlocks {
  /** For each line in a code fence or a comment, the index of the line that opens it. */
  openedAt: (number | undefined)[];
  /** The index of a fence or comment that never closes, or else the number of lines. */
  end: number;
}

/** Finds code fences and the HTML comments that start a line. What they hold only looks like Markdown. */
export function findHiddenBlocks(lines: string[]): HiddenBlocks {
  let open: { at: number; fence: string | undefined } | undefined;
  const openedAt = lines.map((line, at) => {
    const text = line.trim();
    const fence = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(text)?.[0];
    if (!open && (fence || text.startsWith('<!--'))) open = { at, fence };
    if (!open) return undefined;
    const start = open.at;
    const closes = open.fence
      ? at > start && fence === text && fence.startsWith(open.fence)
      : text.includes('-->');
    if (closes) open = undefined;
    return start;
  });
  return { openedAt, end: open?.at ?? lines.length };
}

/** Says for each line whether it lies in a code fence or a comment. */
export const hiddenLines = (lines: string[]): boolean[] =>
  findHiddenBlocks(lines).openedAt.map((start) => start !== undefined);

export interface Heading {
  depth: number;
  text: string;
}

const CLOSING_MARKS = / #{1,6}$/;

export function readHeading(line: string): Heading | null {
  const marks = /^ {0,3}(#{1,6})(?:\s|$)/.exec(line);
  if (!marks) return null;
  const text = line.slice(marks[0].length).trim();
  return { depth: marks[1]?.length ?? 1, text: text.replace(CLOSING_MARKS, '').trimEnd() };
}

/** A text that ends in ` #` gets a closing mark after it, so that it is read back whole. */
export const writeHeading = (depth: number, text: string): string =>
  `${'#'.repeat(depth)} ${text}${CLOSING_MARKS.test(text) ? ' #' : ''}`;

export interface Bullet {
  /** The indentation, the marker and the space after it, as they are written. */
  prefix: string;
  indent: number;
  numbered: boolean;
  /** This is null when the line has no checkbox. */
  checked: boolean | null;
  text: string;
}

/** A number has at most three digits, so that a sentence that starts with a year is not an item. */
const BULLET = /^(\s*(?:[-*+•]|(\d{1,3})[.)])(?:\s+|$))(?:\[([ xX])\](?=\s|$))?/;

export const indentOf = (line: string): number =>
  line.slice(0, line.search(/\S/)).replaceAll('\t', '    ').length;

/** Recognises a horizontal rule, or the line of `=` under a title. */
export const isRule = (line: string): boolean =>
  /^(?:-{3,}|\*{3,}|_{3,}|={3,})$/.test(line.replace(/\s/g, ''));

/** Reads one line of a bulleted or numbered list. */
export function readBullet(line: string): Bullet | null {
  const match = BULLET.exec(line);
  if (!match || isRule(line)) return null;
  const [whole, prefix = '', number, box] = match;
  return {
    prefix,
    indent: indentOf(line),
    numbered: number !== undefined,
    checked: box === undefined ? null : box !== ' ',
    text: line.slice(whole.length).trim(),
  };
}
