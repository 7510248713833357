// A list's format notes may be a shape, such as “Title — Author (year)”. It guides an entry and never refuses one.

interface FormatPart {
  name: string;
  /** The punctuation that leads to it, such as ` — ` or ` (`. */
  before: string;
}

export interface EntryFormat {
  parts: FormatPart[];
  /** What follows the last part, such as `)`. */
  ending: string;
}

const SEPARATOR = /([)\]]?(?: [—–|/×x@-] | by |[,:;] | [([]))/;
const NAME = /^[\p{L}<{][\p{L}\d>}_-]*(?: [\p{L}\d>}_-]+)?$/u;

/** Null when the notes are prose, or name only one part. */
export function readFormat(notes: string): EntryFormat | null {
  const shape = /`([^`]+)`/.exec(notes)?.[1] ?? notes.trim();
  const ending = /[)\]]$/.exec(shape)?.[0] ?? '';
  const pieces = ['', ...shape.slice(0, shape.length - ending.length).split(SEPARATOR)];
  const parts = pieces.flatMap((name, at) => (at % 2 === 1 ? { name, before: pieces[at - 1] ?? '' } : []));
  return parts.length > 1 && parts.every(({ name }) => NAME.test(name)) ? { parts, ending } : null;
}

/** Keyboards have no long dash, so a hyphen counts as one. */
const plainDashes = (text: string) => text.replace(/[—–]/g, '-');

/** The part that is being typed at the end of an entry, and where its text starts. A part may be left out. */
export function currentPart({ parts }: EntryFormat, entry: string): { index: number; start: number } {
  let current = { index: 0, start: 0 };
  for (const [index, { before }] of parts.entries()) {
    const at = index === 0 ? -1 : plainDashes(entry).indexOf(plainDashes(before), current.start);
    if (at >= 0) current = { index, start: at + before.length };
  }
  return current;
}

/** The entry with the punctuation that leads to its next part. Null at the last part, or while this one is empty. */
export function withNextPart(format: EntryFormat, entry: string): string | null {
  const { index, start } = currentPart(format, entry);
  const next = format.parts[index + 1];
  if (!next || entry.slice(start).trim() === '') return null;
  const typed = entry.trimEnd();
  return (
    typed +
    (typed.endsWith(next.before.charAt(0)) && /^[)\]]/.test(next.before) ? next.before.slice(1) : next.before)
  );
}

/** Closes the bracket of the part being typed, or drops punctuation that leads to nothing. No word changes. */
export function finishEntry(format: EntryFormat, entry: string): string {
  const { index, start } = currentPart(format, entry);
  const before = format.parts[index]?.before ?? '';
  const part = entry.slice(start).trim();
  if (part === '') return entry.slice(0, start - before.replace(/^[)\]]/, '').length).trim();
  const closing = before.endsWith('(') ? ')' : before.endsWith('[') ? ']' : '';
  return entry.trim() + (part.includes(closing) ? '' : closing);
}
