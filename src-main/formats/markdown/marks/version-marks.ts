// A stale buffer and a deliberate removal can have the same text, so each file says which version it is, and
// which Tend wrote that.
import { splitFrontmatter } from '../lists/frontmatter';

/**
 * A Tend's name and a number, such as `k1a2b3c4 17`. Tend writes one in a file. There are several after a conflict
 * in git, and in a folder that computers shared under version 0.2, whose names begin with `w`.
 */
export type Mark = string;

export interface Marked {
  /** The text without the comments that tell its version. */
  text: string;
  marks: Mark[];
}

/** Version 0.2 wrote more after the number, and a second kind of comment. Both are dropped. */
const COMMENT =
  /(?<=^|\n)<!-- tend-version (?:([kw][0-9a-f]{7} \d{1,12})(?: w[0-9a-f]{7} \d{1,12})*|of [0-9a-f]{8}) -->[ \t]*(?:\n\n?|$)/g;

/** Separates a file's marks from its text. */
export function splitMarks(whole: string): Marked {
  const marks = [...whole.matchAll(COMMENT)].flatMap(([, mark]) => mark ?? []);
  return { text: whole.replace(COMMENT, ''), marks: [...new Set(marks)].sort() };
}

/** Puts the marks below the frontmatter or the title, where appending to the file does not disturb them. */
export function withMarks(text: string, marks: Mark[]): string {
  const head = text.startsWith('---') ? splitFrontmatter(text).head.join('\n') : '';
  const top = head && text.length > head.length ? `${head}\n` : (/^# .*\n/.exec(text)?.[0] ?? '');
  const at = top.length + Number(top !== '' && text[top.length] === '\n');
  return (
    text.slice(0, at) + marks.map((mark) => `<!-- tend-version ${mark} -->\n\n`).join('') + text.slice(at)
  );
}

export const namesIn = (marks: Mark[]): string[] => [...new Set(marks.map((mark) => mark.slice(0, 8)))];

/** The highest number, or 0 without a mark. */
export const numberOf = (marks: Mark[]): number => Math.max(0, ...marks.map((mark) => Number(mark.slice(9))));

/** Whether a name is from version 0.2, in which a Tend did not keep its folder alone. */
export const isOldName = (name: string): boolean => name.startsWith('w');
