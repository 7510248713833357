/** Tells which words have to do with time. It knows more of them than the grammar can read. */
import { HOLIDAY } from './holidays';
import { isGarbledDay } from './spelling';
import { MONTH, NUMBER, ORDINAL, PERIOD, TODAY, TOMORROW, TONIGHT, UNIT, WEEKDAY } from './vocabulary';
import { ZONE_NAME } from './zones';

/**
 * - `anchor` says when by itself: "Friday", "3pm".
 * - `holiday` does so too, but is as often a subject: "plan Thanksgiving".
 * - `unit` and `name` say when only in company: "3 days before", "in April".
 * - `number` may be a day, an hour or a count.
 * - `modifier` changes the time word after it: "last", "every".
 * - `relation` ties one time to another: "or", "except", "before".
 * - `filler` says nothing, but does not end a run of time words.
 */
export type Role = 'anchor' | 'holiday' | 'unit' | 'name' | 'number' | 'modifier' | 'relation' | 'filler';

const PATTERNS: Record<Role, string> = {
  holiday: `${HOLIDAY}(?: (?:eve|day|sunday|monday))?`,
  anchor: `(?!(?:sun|sat)\\b(?!\\p{Co}))${WEEKDAY}s?|${TODAY}|${TOMORROW}|${TONIGHT}|yesterday|noon|midday|midnight|eo[dwmqy]|ago|week(?:end|day|night)s?|workdays?|(?:bank |public )?holidays|(?:bi-?|semi-?)?(?:hour|dai|night|week|fortnight|month|quarter|year|annual)ly|\\d[\\d:.–-]{0,10}\\s?[ap]\\.?m|\\d{4}-\\d\\d-\\d\\d|(?:utc|gmt)[+−-][\\d:]{1,5}|mid-?(?:${MONTH}|${UNIT}|${PERIOD})`,
  unit: `(?:\\d{1,3})?(?:${UNIT}|hours?|hrs?|minutes?|mins?)|${PERIOD}s?|(?<=(?:\\d|few) )(?:seconds|times)`,
  name: `${MONTH}|(?<!the )sun|sat|q[1-4]|spring|summer|autumn|fall|winter|${ZONE_NAME}|dawn|dusk|sunrise|sunset`,
  number: `${ORDINAL}|\\+?\\d{1,4}(?:[:/–-]\\d{1,4}){0,2}|${NUMBER}|half`,
  modifier:
    'every!?|each|other|alternate|next|last|previous|past|following|mid|twice|thrice|odd|even|business|working',
  relation:
    "and|or|&|nor|but|not|except|excluding|unless|skip|skipping|apart|than|before|after|prior|ahead|from|to|until|till|'?til|through|thru|between|of|plus|minus|\\+|per|starting|ending|then",
  filler:
    'the|a|an|on|at|in|by|during|within|this|that|early|late|later|earlier|end|start|beginning|middle|few|couple|several|about|around|maybe|possibly|also|again|only|same|either',
};

const ROLES = Object.keys(PATTERNS) as Role[];
const GROUPS = ROLES.map((role) => `(?<${role}>${PATTERNS[role].replaceAll(' ', '\\s')})`);
/** One word, or a name of several words. Commas, brackets and lone dashes only stand between words. */
const WORD = new RegExp(
  `(?:${GROUPS.join('|')})(?=[.:!?]*(?:[\\s,;()–—]|$))|(?!-\\s)[^\\s,()–—]+?(?=[\\s,()–—]|$)`,
  'gu',
);

export interface Word {
  text: string;
  start: number;
  end: number;
  /** Null for a word that has nothing to do with time, and for punctuation that ends a sentence. */
  role: Role | null;
}

export const wordsOf = (line: string): Word[] =>
  [...line.matchAll(WORD)].map(({ 0: text, index, groups = {} }) => ({
    text,
    start: index,
    end: index + text.length,
    role: ROLES.find((role) => groups[role] !== undefined) ?? (isGarbledDay(text) ? 'anchor' : null),
  }));
