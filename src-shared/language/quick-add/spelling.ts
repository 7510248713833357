/** Mends slips in the names of days and months, without moving any character of the line. */
import { MONTH_NAMES, WEEKDAY_NAMES } from '../../time/names';
import { MONTH, PADDING, WEEKDAY } from './vocabulary';

/** Each name, with a spelling that the grammar knows and that is no longer than any slip of the name. */
const NAMES = new Map([
  ...[...WEEKDAY_NAMES, ...MONTH_NAMES]
    .map((name) => name.toLowerCase())
    .filter((name) => name !== 'may')
    .map((name) => [name, name.slice(0, 3)] as const),
  ['today', 'tdy'],
  ['tomorrow', 'tmrw'],
  ['tonight', 'tonite'],
]);

/** English words and people's names that lie within a slip or two of a name above. */
const REAL_WORDS = new Set(
  `sundae sundry sunray sundar sunda sanday sandy mayday midday moldy monody moody monda mondal
   frida faraday sturdy mach marc toady toddy tody todd auguste augusta augusto augusts
   augustus januar februar aril octobre novembre septembre decembre`.split(/\s+/),
);

/** How many letters must be added, dropped, changed or swapped to turn one word into the other, up to `most`. */
function isWithin(most: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (most === 0 || Math.abs(a.length - b.length) > most) return false;
  if (a[0] === b[0]) return isWithin(most, a.slice(1), b.slice(1));
  const swapped = a[0] === b[1] && a[1] === b[0];
  return (
    isWithin(most - 1, a.slice(1), b.slice(1)) ||
    isWithin(most - 1, a.slice(1), b) ||
    isWithin(most - 1, a, b.slice(1)) ||
    (swapped && isWithin(most - 1, a.slice(2), b.slice(2)))
  );
}

const lettersOf = (word: string): string => [...new Set(word)].sort().join('');

function isSlipOf(word: string, name: string): boolean {
  if (word[0] !== name[0] || word === `${name}s` || !isWithin(1, word, name)) return false;
  // Short names have many real neighbours ("match", "Judy"), so a slip in one must bring no new letter.
  if (name.length > 5) return true;
  return word.length >= 4 && lettersOf(word + name) === lettersOf(name);
}

function mend(word: string): string {
  if (NAMES.has(word) || REAL_WORDS.has(word)) return word;
  const [match, another] = [...NAMES].filter(([name]) => isSlipOf(word, name));
  return match && !another ? match[1].padEnd(word.length, PADDING) : word;
}

/** Whether a word is too far from a weekday to be read as one, but too near to be anything else: "thrusdy". */
export const isGarbledDay = (word: string): boolean =>
  /^[a-z]{3,9}d[a-z]?y$/.test(word) &&
  !REAL_WORDS.has(word) &&
  !new RegExp(`^${WEEKDAY}$`).test(word) &&
  [...NAMES.keys()].some((name) => /...day$/.test(name) && name[0] === word[0] && isWithin(2, word, name));

const HYPHEN_BETWEEN_DAYS = new RegExp(
  `(?<=(?:^|\\s)(?:${WEEKDAY}|\\d\\d?/\\d\\d?|${MONTH} \\d\\d?(?:st|nd|rd|th)?))-(?=${WEEKDAY}(?![a-z])|\\d\\d?/\\d|${MONTH} \\d)`,
  'g',
);

/** A lower-case line with its slips mended. The hyphen of "mon-wed" becomes a dash, at which a word ends. */
export const respell = (line: string): string =>
  line.replace(/(?<![\p{L}\d])[a-z]{4,10}(?![\p{L}\d])/gu, mend).replace(HYPHEN_BETWEEN_DAYS, '–');
