import type { Moment } from '../../time/moment';
import type { When } from './when';

/** One date, time or repeat, with what the guards need to know about its wording. */
export interface Part {
  when: When;
  /** How sure the words are by themselves: "tomorrow" is firm, "March 3" plain and "sat" weak. */
  certainty: 'firm' | 'plain' | 'weak';
  /** The preposition that can belong to it, besides those of a deadline. */
  takes?: 'on' | 'at';
  /** Set when it counts only after a preposition, or only after another part. */
  needs?: 'preposition' | 'neighbour';
  shape?: 'weekday' | 'number' | 'span' | 'range' | 'holiday';
}

export interface Match extends Part {
  end: number;
}

export interface LineContext {
  /** The line as typed. */
  text: string;
  /** The same length as `text`: lower case, with links, quotations and plain text blanked out. */
  line: string;
  now: Moment;
  locale: string;
}

/** Gets the pattern's groups, in which a group that took no part is empty, and the words as typed. */
type Reader = (groups: string[], context: LineContext, typed: string) => Part | null;
export type Rule = readonly [pattern: RegExp, read: Reader];

/** A phrase must end where a word ends, so that "Monday's" and "friday.txt" are not read as dates. */
const WORD_END = '(?=[.,;:!?)\\]…]{0,4}(?:\\s|$)|[,;][a-z]|[—–])';

/** A pattern for one position of a line. A space in it stands for any run of white space. */
export const sticky = (source: string): RegExp => new RegExp(source.replaceAll(' ', '\\s+'), 'y');
export const words = (source: string): RegExp => sticky(`(?:${source})${WORD_END}`);
export const rule = (source: string, read: Reader): Rule => [words(source), read];

export function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** The match that reaches furthest, the earlier one in a tie. */
export const longest = <T extends Match>(matches: (T | null)[]): T | null =>
  matches.reduce((best, match) => (match && match.end > (best?.end ?? 0) ? match : best), null);

/** The longest part that any rule finds at a position. */
export function longestAt(rules: Rule[], context: LineContext, at: number): Match | null {
  let best: Match | null = null;
  for (const [pattern, read] of rules) {
    const match = matchAt(pattern, context.line, at);
    if (!match) continue;
    const end = at + match[0].length;
    if (best && end <= best.end) continue;
    const groups = match.slice(1).map((group: string | undefined) => group ?? '');
    const part = read(groups, context, context.text.slice(at, end));
    if (part) best = { ...part, end };
  }
  return best;
}
