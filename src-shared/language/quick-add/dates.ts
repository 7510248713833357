/** Days named by the calendar: "March 22nd", "4/9", "the 15th". */
import { addDays, weekdayOf, type Day } from '../../time/day';
import { addMonths, comingDate, comingDayOfMonth, dayFrom } from '../../time/calendar';
import {
  MONTH,
  monthNumber,
  numberOf,
  ORDINAL,
  UNIT,
  WEEKDAY,
  weekdayNumber,
  YEAR,
  yearFrom,
} from './vocabulary';
import { rule, type LineContext, type Part, type Rule } from './part';

const DATE = `(?:${ORDINAL}|\\d\\d?)`;
const IN_YEAR = `(?:,? (?:of |in )?(${YEAR}))?`;
/** The second half of "March 3-5" and "the 3rd to the 5th of March". */
const RANGE_END = `(?:(?:\\s?[-–]\\s?| (?:to|through|thru|until|till) (?:the )?)(\\d\\d?)(?:st|nd|rd|th)?(?!\\s?[ap]\\.?m\\b))?`;
const FROM = '(?:from (?=[^,]{1,20}(?:[-–]|\\s(?:to|thr|unt|til))))?';
/**
 * In "call June 3 pm" and "call June 2 days from now", June is a name and the number is not a day of the
 * month.
 */
const NOT_A_TIME = `(?!\\s?[ap]\\.?m\\b| (?:${UNIT}|hours?|minutes?) from\\b)`;

function find(year: string, month: number, date: number, { now }: LineContext): Day | null {
  if (!year) return comingDate(now.today, month, date);
  return dayFrom(yearFrom(year, now.today), month, date);
}

const dated = (day: Day | null, { now }: LineContext, typed: string): Part => ({
  when: { date: day ? { day } : { day: now.today, impossible: typed } },
  certainty: 'plain',
  takes: 'on',
});

function withMonthName(
  [month = '', date = '', lastDate, year = '']: (string | undefined)[],
  context: LineContext,
  typed: string,
): Part | null {
  const number = numberOf(date);
  // "May 50" is left in the title, while "Feb 30" and "March 32nd" are reported as dates that do not exist.
  if (/^\d+$/.test(date) && !year && (number < 1 || number > 31)) return null;
  const day = find(year, monthNumber(month), number, context);
  const part = dated(day, context, typed);
  if (day && lastDate) {
    if (Number(lastDate) <= number) return null;
    const range = { from: day, to: addDays(day, Number(lastDate) - number) };
    return { ...part, when: { date: { day, range, lastDay: range.to } }, shape: 'range' };
  }
  if (/^from/i.test(typed)) return null;
  // "ask May first" and "a second march" are not dates, so such wording counts only after a preposition.
  return /^[a-z]/.test(date) && /^(?:may|march|april|june|august|jan)$/.test(month) && !/ of /i.test(typed)
    ? { ...part, needs: 'preposition' }
    : part;
}

const orders = new Map<string, boolean>();

/** Whether a locale writes the day before the month. A tag that cannot be read counts as en-US. */
function isDayFirst(locale: string): boolean {
  let dayFirst = orders.get(locale);
  if (dayFirst === undefined) {
    try {
      const format = new Intl.DateTimeFormat([locale, 'en-US'], { timeZone: 'UTC' });
      const order = format.formatToParts(0).map((part) => part.type);
      dayFirst = order.indexOf('day') < order.indexOf('month');
    } catch {
      dayFirst = false;
    }
    orders.set(locale, dayFirst);
  }
  return dayFirst;
}

function numeric(
  [first = '', second = '', year = '']: string[],
  context: LineContext,
  typed: string,
): Part | null {
  const [a, b] = [Number(first), Number(second)];
  const [month, date] = isDayFirst(context.locale) ? [b, a] : [a, b];
  const day = find(year, month, date, context);
  // 25/12 can only be read one way, whatever the locale.
  const swapped = month > 12 ? find(year, date, month, context) : null;
  const part = dated(day ?? swapped, context, typed);
  if (year.length === 4) return part;
  if (!day && !swapped && (month < 1 || month > 12 || date < 1 || date > 31)) return null;
  const looksLikeAmount = !year && /^(?:1\/[23]|2\/3|[13]\/4|24\/7)$/.test(typed);
  return {
    ...part,
    certainty: 'weak',
    shape: 'number',
    ...((looksLikeAmount || !day) && { needs: 'preposition' }),
  };
}

function dayOfMonth(ordinal: string, { now }: LineContext): Part | null {
  const number = numberOf(ordinal);
  const day = comingDayOfMonth(now.today, number);
  return day
    ? {
        when: { date: { day, repeatsOn: `BYMONTHDAY=${number}` } },
        certainty: 'weak',
        takes: 'on',
        needs: 'preposition',
      }
    : null;
}

export const DATE_RULES: Rule[] = [
  rule(`(\\d{4})([-/])(\\d\\d?)\\2(\\d\\d?)`, ([year = '', , month, date], context, typed) =>
    // Other four-digit starts are part and phone numbers.
    /^(?:19|2[01])/.test(year)
      ? dated(find(year, Number(month), Number(date), context), context, typed)
      : null,
  ),
  rule(
    '(\\d{4})-(\\d\\d?)-(\\d\\d?)t([01]\\d|2[0-3]):([0-5]\\d)(?::[0-5]\\d(?:\\.\\d{1,6})?)?(z|[+-](?:0\\d|1[0-4]):[0-5]\\d)?',
    ([year = '', month, date, hour, minute, offset], context, typed) => {
      const part = dated(find(year, Number(month), Number(date), context), context, typed);
      const clock = { hour: Number(hour), minute: Number(minute) };
      return {
        ...part,
        when: { ...part.when, clock, ...(offset && { zone: offset === 'z' ? 'UTC' : offset }) },
      };
    },
  ),
  rule(
    `${FROM}(?:next )?(${MONTH})\\.? (?:the )?(${DATE})${NOT_A_TIME}${RANGE_END}${IN_YEAR}`,
    withMonthName,
  ),
  rule(
    `${FROM}(?:the )?(${DATE})${RANGE_END} (?:of )?(${MONTH})(?! \\d\\d?(?:st|nd|rd|th)?(?:,|$| (?![ap]m)))${IN_YEAR}`,
    ([date, lastDate, month, year], context, typed) =>
      withMonthName([month, date, lastDate, year], context, typed),
  ),
  rule(
    `(\\d\\d?)-?(${MONTH})(?:-?(\\d{4}))?|(${MONTH})(\\d\\d?)`,
    ([date, month, year, firstMonth, lastDate], context, typed) =>
      withMonthName([month || firstMonth, date || lastDate, '', year], context, typed),
  ),
  rule('(\\d\\d?)/(\\d\\d?)(?:/((?:19|20)?\\d\\d))?', numeric),
  rule('(\\d\\d?)[.-](\\d\\d?)[.-](20\\d\\d)', numeric),
  rule(`(?:the )?(${ORDINAL})(?: of the month)?`, ([ordinal = ''], context, typed) =>
    // Without "the", a word such as "first" is an adverb.
    /^(?:\d|the)/i.test(typed) ? dayOfMonth(ordinal, context) : null,
  ),
  rule(
    `(${WEEKDAY}),? (?:the )?(${ORDINAL})(?! (?:of )?${MONTH}(?![a-z]))`,
    ([weekday = '', date = ''], context, typed) => {
      // In "Friday first thing" the word is no date.
      if (!/\d|\sthe\s/i.test(typed)) return null;
      let from = context.now.today;
      for (let tries = 0; tries < 2; tries++) {
        const day = comingDayOfMonth(from, numberOf(date));
        if (day && weekdayOf(day) === weekdayNumber(weekday)) return dated(day, context, typed);
        from = addMonths(from, 1);
      }
      return null;
    },
  ),
];
