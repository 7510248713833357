/** The words that phrases are made of. Exports in capitals that are strings are pattern fragments. */
import { yearOf } from '../../time/calendar';
import type { Day } from '../../time/day';
import { MONTH_SPELLINGS, WEEKDAY_SPELLINGS } from '../../time/names';

export const anyOf = (words: Iterable<string>): string =>
  `(?:${[...words].sort((a, b) => b.length - a.length).join('|')})`;

/** Numbers the entries from `first`. An entry lists its spellings with spaces between them. */
const numbered = (first: number, entries: string): Map<string, number> =>
  new Map(
    entries.split(',').flatMap((entry, index) =>
      entry
        .trim()
        .split(' ')
        .map((word) => [word, first + index] as const),
    ),
  );

const WEEKDAYS = numbered(0, WEEKDAY_SPELLINGS.join());
const MONTHS = numbered(1, MONTH_SPELLINGS.join());
const CARDINALS = numbered(
  1,
  `one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
   sixteen, seventeen, eighteen, nineteen`,
);
const ORDINALS = numbered(
  1,
  `first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
   thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`,
).set('thirtieth', 30);
const TENS = numbered(2, 'twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety');

/** Fills out a name that was mended to a shorter spelling, so that the line keeps its length. */
export const PADDING = '\uE000';
const padded = (names: string): string => `(?:${names}${PADDING}*)`;

export const WEEKDAY = padded(anyOf(WEEKDAYS.keys()));
export const MONTH = padded(anyOf(MONTHS.keys()));
export const WORKDAY = '(?:week\\s?day|work\\s?day|(?:working|business|biz) day)';
export const SMALL_NUMBER = anyOf(CARDINALS.keys());
export const NUMBER = `(?:\\d{1,3}|${anyOf(TENS.keys())}(?:[-\\s]${SMALL_NUMBER})?|${SMALL_NUMBER})`;
export const AMOUNT = `(?:${NUMBER}|(?:a )?couple(?: of)?|a few|an?)`;
export const ORDINAL = `(?:\\d\\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)[-\\s])?${anyOf(ORDINALS.keys())})`;
export const PLACE =
  '(?:(?:second|third|2nd|3rd)[-\\s](?:to[-\\s])?last|penultimate|first|second|third|fourth|fifth|last|final|1st|2nd|3rd|4th|5th)';
export const TODAY = padded('(?:today|2day|tdy)');
export const TONIGHT = padded('(?:tonight|tonite|2nite|2night)');
export const TOMORROW = padded(
  '(?:tomorrow|tommorow|tomoz|tomoro|tomo|tmrw?|tmro|tmrow|tmw|2morrow|2moro|2mrw)',
);
export const PERIOD = '(?:morning|afternoon|evening|night)';
export const UNIT = '(?:days?|weeks?|wks?|fortnights?|months?|mos?|quarters?|years?|yrs?)';

/** The value of a text that matches NUMBER, AMOUNT, ORDINAL or PLACE. "last" is -1. */
export function numberOf(text: string): number {
  if (text === 'last' || text === 'final') return -1;
  if (text === 'penultimate') return -2;
  if (text.endsWith('last')) return -numberOf(text.replace(/[-\s][^]*/, ''));
  if (/^\d/.test(text)) return parseFloat(text);
  if (text === 'a' || text === 'an') return 1;
  if (text.includes('couple')) return 2;
  if (text.includes('few')) return 3;
  return text
    .split(/[-\s]+/)
    .reduce(
      (sum, word) => sum + (CARDINALS.get(word) ?? ORDINALS.get(word) ?? (TENS.get(word) ?? 0) * 10),
      0,
    );
}

export const weekdayNumber = (word: string): number =>
  WEEKDAYS.get(word) ?? WEEKDAYS.get(word.slice(0, 3)) ?? 0;
export const monthNumber = (word: string): number => MONTHS.get(word.slice(0, 3)) ?? 1;

export const YEAR = "(?:(?:19|20)\\d\\d|'\\d\\d|(?:next|this) year)";

/** The year that a text matching YEAR, or its last two digits, stands for. */
export function yearFrom(text: string, today: Day): number {
  if (text.endsWith('year')) return yearOf(today) + (text.startsWith('next') ? 1 : 0);
  return text.length === 4 ? Number(text) : 2000 + Number(text.slice(-2));
}

export const PERIOD_TIMES = {
  morning: { early: '07:00', usual: '09:00', late: '11:00' },
  afternoon: { early: '13:00', usual: '14:00', late: '16:00' },
  evening: { early: '17:00', usual: '18:00', late: '21:00' },
  night: { early: '19:00', usual: '20:00', late: '22:00' },
};
