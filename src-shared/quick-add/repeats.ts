/** Repeats: "every other Tuesday", "on weekdays", "the last day of each month". */
import { daysBetween } from '../time/day';
import { addUnits, comingDate } from './calendar';
import { rule, type LineContext, type Part, type Period, type Rule } from './part';
import {
  AMOUNT,
  DAY_CODES,
  MONTH,
  monthNumber,
  NUMBER,
  numberOf,
  ORDINAL,
  PERIOD,
  PLACE,
  UNIT,
  WEEKDAY,
  weekdayNumber,
} from './vocabulary';

const EVERY = '(?:every!?|each)';
const AND = '(?:,? (?:and|&|\\+) |\\s?[,/&+]\\s?| )';
const listOf = (item: string): string => `${item}(?:${AND}${item}){0,6}`;
const DAY_RANGE = `${WEEKDAY}(?:\\s?[-–]\\s?| (?:to|through|thru) )${WEEKDAY}`;
const DAY_KIND = '(?:week\\s?day|work\\s?day|working day|business day|weekend)';
const DAYS = `(?:${DAY_RANGE}|${listOf(`${WEEKDAY}s?`)}|${DAY_KIND}s?)`;
const DATES = listOf(`(?:the )?(?:${ORDINAL}|last)`);
const INTERVAL = `(?:(other|second|third|couple(?: of)?|few|${NUMBER}|\\d(?:nd|rd|th)) )?`;
const EACH_MONTH = `(?:of )?${EVERY} month`;

const FREQUENCIES: Record<string, [frequency: string, units: number]> = {
  d: ['DAILY', 1],
  w: ['WEEKLY', 1],
  f: ['WEEKLY', 2],
  m: ['MONTHLY', 1],
  q: ['MONTHLY', 3],
  y: ['YEARLY', 1],
  a: ['YEARLY', 1],
};

const intervalOf = (word: string): number => (word === 'other' ? 2 : word ? numberOf(word) : 1);

/** The unit is told by its first letter, which "week" and "weekly" share. */
function frequency(unit: string, interval = 1): string {
  const [name, units] = FREQUENCIES[unit.charAt(0)] ?? ['DAILY', 1];
  return `FREQ=${name}${interval * units === 1 ? '' : `;INTERVAL=${interval * units}`}`;
}

function dayCodes(text: string): string {
  if (text.startsWith('weekend')) return 'SA,SU';
  const days = (text.match(new RegExp(`\\b${WEEKDAY}`, 'g')) ?? []).map(weekdayNumber);
  const [first, last = 0] = days;
  if (first === undefined) return 'MO,TU,WE,TH,FR';
  const all = /[-–]|\s(?:to|through|thru)\s/.test(text)
    ? Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7)
    : days;
  return [...new Set(all)].map((day) => DAY_CODES[day]).join(',');
}

const numbersIn = (text: string): number[] =>
  (text.match(new RegExp(`${ORDINAL}|last`, 'g')) ?? []).map(numberOf);

function repeating(pattern: string, typed: string, traits: Partial<Part> = {}): Part {
  return {
    when: { repeat: { rule: pattern, fromCompletion: /every!/i.test(typed) } },
    certainty: 'firm',
    ...traits,
  };
}

const weekly = (days: string, interval = 1): string => `${frequency('w', interval)};BYDAY=${dayCodes(days)}`;

function onDates(dates: string, typed: string, traits: Partial<Part> = {}): Part | null {
  const numbers = numbersIn(dates);
  if (numbers.some((date) => date === 0 || date > 31)) return null;
  return repeating(`FREQ=MONTHLY;BYMONTHDAY=${numbers.join(',')}`, typed, traits);
}

function onPlaces(places: string, day: string, typed: string): Part {
  const numbers = numbersIn(places);
  const codes = dayCodes(day);
  const by = codes.includes(',')
    ? `BYDAY=${codes};BYSETPOS=${numbers.join(',')}`
    : `BYDAY=${numbers.map((place) => `${place}${codes}`).join(',')}`;
  return repeating(`FREQ=MONTHLY;${by}`, typed, { takes: 'on' });
}

function yearlyOn(month: string, date: string, { now }: LineContext, typed: string): Part {
  const part = repeating(`FREQ=YEARLY;BYMONTH=${monthNumber(month)};BYMONTHDAY=${numberOf(date)}`, typed);
  if (comingDate(now.today, monthNumber(month), numberOf(date))) return part;
  return { ...part, when: { date: { day: now.today, impossible: typed.replace(/^\S+\s+/, '') } } };
}

const PLACED_DAY = `(?:the )?(${listOf(PLACE)}) (${WEEKDAY}|week\\s?day|work\\s?day|working day|business day)`;
const MONTHLY_ON = `(?:${EVERY} month|monthly),? (?:on )?`;

export const REPEAT_RULES: Rule[] = [
  rule(`${EVERY} (?:single )?${INTERVAL}(${UNIT})`, ([interval = '', unit = ''], _, typed) =>
    intervalOf(interval) > 0 ? repeating(frequency(unit, intervalOf(interval)), typed) : null,
  ),
  rule(`${EVERY} ${INTERVAL}(${PERIOD})|(nightly)`, ([interval = '', period, nightly], _, typed) => {
    const part = repeating(frequency('d', intervalOf(interval)), typed, nightly ? { certainty: 'weak' } : {});
    return { ...part, when: { ...part.when, period: (period || 'night') as Period } };
  }),
  rule(
    '(?:(bi)-?(?=week|month))?(daily|weekly|fortnightly|monthly|quarterly|yearly|annually)|everyday',
    ([twice, adverb], _, typed) =>
      repeating(frequency(adverb || 'd', twice ? 2 : 1), typed, { certainty: 'weak' }),
  ),
  rule(`once (?:a|per|every) (${UNIT})`, ([unit = ''], _, typed) => repeating(frequency(unit), typed)),

  rule(`${EVERY} (other )?(${DAYS})`, ([other, days = ''], _, typed) =>
    repeating(weekly(days, other ? 2 : 1), typed),
  ),
  rule(
    `(?:${EVERY} ${INTERVAL}(?:weeks?|wks?)|(bi-?weekly|fortnightly)|weekly),? (?:on )?(${DAYS})`,
    ([interval = '', twice, days = ''], _, typed) =>
      repeating(weekly(days, twice ? 2 : intervalOf(interval)), typed, { certainty: 'plain' }),
  ),
  rule(
    `(${listOf(`${WEEKDAY}(?<=day)s`)}|${DAY_KIND}s|${WEEKDAY}(?:/${WEEKDAY}){2,5})`,
    ([days = ''], _, typed) => repeating(weekly(days), typed, { certainty: 'weak', takes: 'on' }),
  ),

  rule(`${EVERY} (${DATES})(?: day)?( of (?:the|each|every) month)?`, ([dates = '', ofMonth], _, typed) =>
    // "every second" and "every last" are not days.
    ofMonth || (/\d|day$/.test(typed) && !/^\S+\s+(?!last)\S+\s+day$/i.test(typed))
      ? onDates(dates, typed, { certainty: ofMonth ? 'firm' : 'weak' })
      : null,
  ),
  rule(`(${DATES})(?: day)? ${EACH_MONTH}`, ([dates = ''], _, typed) =>
    onDates(dates, typed, { takes: 'on' }),
  ),
  rule(`${MONTHLY_ON}(${DATES})(?: day(?: of the month)?)?`, ([dates = ''], _, typed) =>
    onDates(dates, typed, { certainty: 'plain' }),
  ),
  rule(`(?:the )?end of ${EVERY} month|${EVERY} (?:month[-\\s]end|end of (?:the )?month)`, (_, __, typed) =>
    onDates('last', typed, { takes: 'at' }),
  ),
  rule(
    `(?:${EVERY} |${MONTHLY_ON})${PLACED_DAY}(?: of (?:the|each|every) month)?`,
    ([places = '', day = ''], _, typed) => onPlaces(places, day, typed),
  ),
  rule(`${PLACED_DAY} ${EACH_MONTH}`, ([places = '', day = ''], _, typed) => onPlaces(places, day, typed)),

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
];

/** How long a repeat goes on. "until" and a date is read with the other prepositions. */
export const ENDING_RULES: Rule[] = [
  rule(`for (?:the next )?(${AMOUNT}) (${UNIT})`, ([amount = '', unit = ''], { now }) => ({
    when: { ending: { days: daysBetween(now.today, addUnits(now.today, numberOf(amount), unit)) } },
    certainty: 'plain',
  })),
  rule(`(?:for )?(${NUMBER}) times`, ([count = '']) => ({
    when: { ending: { count: numberOf(count) } },
    certainty: 'weak',
  })),
];
