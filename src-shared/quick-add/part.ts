import type { Day } from '../time/day';
import type { Moment } from '../time/moment';
import type { PERIOD_TIMES } from './vocabulary';

export interface TimeOfDay {
  hour: number;
  minute: number;
  /** Set when neither am, pm nor the 24-hour form was used: for "5" or for "5:30". */
  open?: 'hour' | 'minutes';
  zone?: string;
}

export type Period = keyof typeof PERIOD_TIMES;

/** The date, time or repeat that some words give. Two of these combine if they have no field in common. */
export interface When {
  date?: {
    day: Day;
    /** For a weekday that is also today's: today is meant if the time is still ahead. */
    orToday?: boolean;
    /** For "the 31st", which a monthly repeat keeps even in shorter months. */
    dayOfMonth?: number;
    /** The words, when they name a day that does not exist. */
    impossible?: string;
  };
  clock?: TimeOfDay;
  /** `day` is the end of the day, which has no time. */
  period?: Period | 'day';
  repeat?: { rule: string; fromCompletion: boolean };
  ending?: { until: Day } | { days: number } | { count: number };
}

export const combine = (a: When, b: When): When | null =>
  Object.keys(b).some((key) => key in a) ? null : { ...a, ...b };

/** One date, time or repeat, with what the guards need to know about its wording. */
export interface Part {
  when: When;
  /** How sure the words are by themselves: "tomorrow" is firm, "March 3" plain and "sat" weak. */
  certainty: 'firm' | 'plain' | 'weak';
  /** The preposition that can belong to it, besides those of a deadline. */
  takes?: 'on' | 'at';
  /** Set when it counts only after a preposition, or only after another part. */
  needs?: 'preposition' | 'neighbour';
  shape?: 'weekday' | 'number' | 'span';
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

/** The longest part that any rule finds at a position. */
export function longestAt(rules: Rule[], context: LineContext, at: number): (Part & { end: number }) | null {
  let best: (Part & { end: number }) | null = null;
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
