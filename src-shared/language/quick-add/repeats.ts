/** Repeats: "every other Tuesday", "on weekdays", "the last day of each month". */
import { comingDate } from '../../time/calendar';
import { HOLIDAY, HOLIDAY_RULES } from './holidays';
import { longestAt, rule, type LineContext, type Part, type Rule } from './part';
import { placesInMonth } from './spans';
import {
  AMOUNT,
  MONTH,
  monthNumber,
  NUMBER,
  numberOf,
  ORDINAL,
  PERIOD,
  PERIOD_TIMES,
  PLACE,
  UNIT,
  WEEKDAY,
  weekdayNumber,
  WORKDAY,
} from './vocabulary';
import { DAY_CODES } from '../../time/names';
import type { Period, When } from './when';

const EVERY = '(?:every!?|each)';
const AND = '(?:,? (?:and|&|\\+) |\\s?[,/&+]\\s?| )';
const listOf = (item: string): string => `${item}(?:${AND}${item}){0,6}`;
const DAY_RANGE = `${WEEKDAY}(?:\\s?[-–]\\s?| (?:to|through|thru) )${WEEKDAY}`;
const DAY_KIND = `(?:${WORKDAY}|weekend(?: day)?)`;
export const DAYS = `(?:${DAY_RANGE}|${listOf(`(?:${WEEKDAY}|${DAY_KIND})s?`)})`;
const DATES = listOf(`(?:the )?(?:${PLACE}|${ORDINAL})`);
const INTERVAL = `(?:(other|alternate|second|third|fourth|couple(?: of)?|few|${NUMBER}|\\d\\d?(?:nd|rd|th)) )?`;
export const AFTER_COMPLETION =
  "(?:after|from|when|once) (?:(?:it['’]?s|it is|i['’]?m|i am|i|being|the|each|its) )?(?:last )?(?:completion(?: date)?|complet(?:ed?|ing)(?: it)?|done|finish(?:ed|ing)?(?: it)?|(?:do|did) it|(?<=last\\s)(?:time|one))";

const FREQUENCIES: Record<string, [frequency: string, units: number]> = {
  d: ['DAILY', 1],
  w: ['WEEKLY', 1],
  f: ['WEEKLY', 2],
  m: ['MONTHLY', 1],
  q: ['MONTHLY', 3],
  y: ['YEARLY', 1],
  a: ['YEARLY', 1],
};

const intervalOf = (word: string): number =>
  /^(?:other|alternat)/.test(word) ? 2 : word ? numberOf(word) : 1;

/** The unit is told by its first letter, which "week" and "weekly" share. */
function frequency(unit: string, interval = 1): string {
  const [name, units] = FREQUENCIES[unit.charAt(0)] ?? ['DAILY', 1];
  return `FREQ=${name}${interval * units === 1 ? '' : `;INTERVAL=${interval * units}`}`;
}

const allIn = (text: string, pattern: string): string[] =>
  text.match(new RegExp(pattern.replaceAll(' ', '\\s+'), 'g')) ?? [];

/** The RRULE codes of a text that matches DAYS. */
export function dayCodes(text: string): string[] {
  const days = allIn(text, `\\b(?:${DAY_KIND}|${WEEKDAY})`).flatMap((name) => {
    if (name.startsWith('weekend')) return [6, 0];
    return allIn(name, WORKDAY).length > 0 ? [1, 2, 3, 4, 5] : [weekdayNumber(name)];
  });
  const [first = 0, last = 0] = days;
  const all = /[-–]|\s(?:to|through|thru)\s/.test(text)
    ? Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7)
    : days;
  return [...new Set(all)].map((day) => DAY_CODES[day] ?? '');
}

function repeating(pattern: string, typed: string, traits: Partial<Part> = {}, more: When = {}): Part {
  return {
    when: { repeat: { rule: pattern }, ...(/every!/i.test(typed) && { fromCompletion: true }), ...more },
    certainty: 'firm',
    ...traits,
  };
}

const weekly = (days: string, interval = 1): string =>
  `${frequency('w', interval)};BYDAY=${dayCodes(days).join(',')}`;

/**
 * Days at certain places in each month, quarter or year, or in one month of each year. The `span` is its
 * unit or that month's name.
 */
function placed(dates: string, kind: string, span: string, interval: string, typed: string): Part | null {
  const places = allIn(dates, `${PLACE}|${ORDINAL}`).map(numberOf);
  if (places.some((place) => place === 0 || place > (/^day|\s|work|week/.test(kind || 'day') ? 31 : 5)))
    return null;
  const days = placesInMonth(places, kind || 'day');
  const every = intervalOf(interval);
  const done = (pattern: string) => repeating(`${pattern};${days}`, typed, { takes: 'on' });
  if (span.startsWith('mo')) return done(frequency('m', every));
  if (!/^[qy]|^an/.test(span)) return done(`${frequency('y', every)};BYMONTH=${monthNumber(span)}`);
  // The first days of a quarter or a year lie in its first month, and the last days in its last.
  const fromEnd = places.every((place) => place < 0);
  if (every > 1 || (!fromEnd && places.some((place) => place < 0))) return null;
  if (span.startsWith('q')) return done(`FREQ=MONTHLY;BYMONTH=${fromEnd ? '3,6,9,12' : '1,4,7,10'}`);
  return done(`FREQ=YEARLY;BYMONTH=${fromEnd ? 12 : 1}`);
}

function yearlyOn(month: string, date: string, { now }: LineContext, typed: string): Part {
  const part = repeating(`FREQ=YEARLY;BYMONTH=${monthNumber(month)};BYMONTHDAY=${numberOf(date)}`, typed);
  if (comingDate(now.today, monthNumber(month), numberOf(date))) return part;
  return { ...part, when: { date: { day: now.today, impossible: typed.replace(/^\S+\s+/, '') } } };
}

const withTraits = (part: Part | null, traits: Partial<Part>): Part | null => part && { ...part, ...traits };

const KIND = `(?: (day|weekend|${WORKDAY}|${WEEKDAY})s?)?`;
const SPAN = `(month|quarter|year|${MONTH})s?`;
const TIMES = `(twice|${NUMBER} times|\\dx)`;
const timesOf = (words: string): number => (words === 'twice' ? 2 : numberOf(words));

export const REPEAT_RULES: Rule[] = [
  rule(`${EVERY} (?:second|2nd) (${WEEKDAY})`, ([day = ''], _, typed) => {
    const repeat = { rule: `FREQ=MONTHLY;${placesInMonth([2], day)}`, ruleFromStart: weekly(day, 2) };
    return repeating(repeat.rule, typed, {}, { repeat });
  }),
  rule(`(?:once )?${EVERY} (?:single )?${INTERVAL}(${UNIT})`, ([interval = '', unit = ''], _, typed) =>
    intervalOf(interval) > 0 ? repeating(frequency(unit, intervalOf(interval)), typed) : null,
  ),
  rule(`(${AMOUNT}) (${UNIT}) ${AFTER_COMPLETION}`, ([amount = '', unit = ''], _, typed) =>
    repeating(frequency(unit, numberOf(amount)), typed, {}, { fromCompletion: true }),
  ),
  rule(`${EVERY} ${INTERVAL}(${PERIOD})|(nightly)`, ([interval = '', period, nightly], _, typed) =>
    repeating(frequency('d', intervalOf(interval)), typed, nightly ? { certainty: 'weak' } : {}, {
      period: (period || 'night') as Period,
    }),
  ),
  rule(`${EVERY} (${PERIOD}) (?:and|&) (${PERIOD})`, (periods, _, typed) => {
    const [clock, ...otherClocks] = periods.map((period) => ({
      hour: parseInt(PERIOD_TIMES[period as Period].usual),
      minute: 0,
    }));
    return repeating(frequency('d'), typed, {}, { clock, otherClocks });
  }),
  rule(
    '(?:once )?(?:(bi)-?(?=week|month))?(daily|weekly|fortnightly|monthly|quarterly|yearly|annually)|everyday',
    ([twice, adverb], _, typed) =>
      repeating(frequency(adverb || 'd', twice ? 2 : 1), typed, { certainty: 'weak' }),
  ),
  rule(
    `(?:semi|bi|half)[-\\s]?(?:annually|yearly)|twice (?:a year|per year|yearly)|${EVERY} half[-\\s](?:a )?year`,
    (_, __, typed) => repeating(frequency('m', 6), typed, { certainty: 'weak' }),
  ),
  rule(`once (?:a|per) (${UNIT})`, ([unit = ''], _, typed) => repeating(frequency(unit), typed)),
  rule(`${TIMES} (?:daily|(?:a|per) day)`, ([times = '']) => ({
    when: { repeat: { rule: frequency('d'), timesADay: timesOf(times) } },
    certainty: 'plain',
  })),

  rule(
    `(?:${EVERY} (?:(other|alternate|${NUMBER}|(?:second|third|fourth|[2-4](?:nd|rd|th))(?= ${WORKDAY})) )?|(alternat(?:e|ing)) )(${DAYS})`,
    ([interval, alternate, days = ''], _, typed) => {
      const every = intervalOf(interval || alternate || '');
      if (every === 0) return null;
      // "every other weekday" counts days, where "every other weekend" counts weeks.
      if (every === 1 || allIn(days, WORKDAY).length === 0)
        return repeating(weekly(days, every), typed, { takes: 'on' });
      return repeating('', typed, {}, { repeat: { rule: weekly(days), step: every } });
    },
  ),
  rule(
    `(?:${EVERY} ${INTERVAL}(?:weeks?|wks?)|(bi-?weekly|fortnightly|${EVERY} fortnight)|weekly|(?:once|${TIMES}) (?:a|per) week),? (?:on )?(${DAYS})`,
    ([interval = '', twice, times, days = ''], _, typed) =>
      times && timesOf(times) !== dayCodes(days).length
        ? null
        : repeating(weekly(days, twice ? 2 : intervalOf(interval)), typed, { certainty: 'plain' }),
  ),
  rule(
    `(${listOf(`${WEEKDAY}(?<=day)s`)}|${DAY_KIND}s|${WEEKDAY}(?:/${WEEKDAY}){2,5})(?: only)?`,
    ([days = ''], _, typed) => repeating(weekly(days), typed, { certainty: 'weak', takes: 'on' }),
  ),
  rule(`(${WEEKDAY}|weekday|weekend) (${PERIOD})s`, ([days = '', period], _, typed) =>
    repeating(weekly(days), typed, { certainty: 'weak', takes: 'on' }, { period: period as Period }),
  ),
  // Timetables name days by their letters.
  rule('m/?w/?f|m/w|tu?/?th|m-f', (_, __, typed) => {
    const days = /-/.test(typed)
      ? 'mon-fri'
      : /^t/i.test(typed)
        ? 'tue thu'
        : /f/i.test(typed)
          ? 'mon wed fri'
          : 'mon wed';
    return repeating(weekly(days), typed, { certainty: 'weak', takes: 'on' });
  }),
  // With a time of day, "mon-fri" is a routine. Without one it is a single stretch of days.
  rule(
    `(${DAY_RANGE})(?=,? (?:at |from )?\\d| at noon)|(?<=(?:\\d\\s?[ap]m|:\\d\\d|noon) )(${DAY_RANGE})`,
    (days, _, typed) => repeating(weekly(days.join('')), typed, { certainty: 'plain' }),
  ),

  rule(
    `${EVERY} (${DATES})${KIND}(?: (?:of|in) (?:the |each |every )?${SPAN})?`,
    ([dates = '', kind = '', span], _, typed) => {
      if (span) return placed(dates, kind, span, '', typed);
      // "every second" is no day, and "every third day" is an interval.
      if (kind ? kind === 'day' && !dates.endsWith('last') : !/\d/.test(dates)) return null;
      return withTraits(placed(dates, kind, 'month', '', typed), { certainty: kind ? 'firm' : 'weak' });
    },
  ),
  rule(
    `(${DATES})${KIND} (?:of |in )?${EVERY} ${INTERVAL}${SPAN}`,
    ([dates = '', kind = '', interval = '', span = ''], _, typed) =>
      placed(dates, kind, span, interval, typed),
  ),
  // Two days "of the month" are a routine, even without "every".
  rule(
    `((?:the )?${PLACE} (?:and|&) ${PLACE}) (${WEEKDAY})s? of the month`,
    ([dates = '', day = ''], _, typed) => placed(dates, day, 'month', '', typed),
  ),
  rule(
    `(?:${EVERY} ${INTERVAL}(month|quarter)s?|(month|quarter)ly|(?:once|twice) a (month)),? (?:on |by )?(${DATES})${KIND}(?: of the (?:month|quarter))?`,
    ([interval = '', unit, adverb, counted, dates = '', kind = ''], _, typed) =>
      withTraits(placed(dates, kind, `${unit}${adverb}${counted}`, interval, typed), { certainty: 'plain' }),
  ),
  rule(
    `(?:the )?(?:(end)|start|beginning) of ${EVERY} ${SPAN}|${EVERY} (?:${SPAN}[-\\s]end|end of (?:the )?${SPAN})`,
    ([end, span, ...spans], _, typed) =>
      withTraits(placed(span && !end ? 'first' : 'last', '', span || spans.join(''), '', typed), {
        takes: 'at',
      }),
  ),

  rule(`${EVERY} (${MONTH})\\.? (${ORDINAL}|\\d\\d?)`, ([month = '', date = ''], context, typed) =>
    yearlyOn(month, date, context, typed),
  ),
  rule(`${EVERY} (${ORDINAL}|\\d\\d?) (?:of )?(${MONTH})`, ([date = '', month = ''], context, typed) =>
    yearlyOn(month, date, context, typed),
  ),
  rule(`${EVERY} (${MONTH})`, ([month = ''], context, typed) => ({
    ...yearlyOn(month, '1', context, typed),
    certainty: 'weak',
  })),
  rule(`${EVERY} (${HOLIDAY}(?: eve| day)?)`, ([name = ''], context, typed) => {
    const days = longestAt(HOLIDAY_RULES, { ...context, line: name }, 0)?.when.date?.repeatsOn;
    return days ? repeating(`FREQ=YEARLY;${days}`, typed, { certainty: 'weak' }) : null;
  }),
];
