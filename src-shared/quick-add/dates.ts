/** Days named by the calendar: "March 22nd", "4/9", "the 15th". */
import { weekdayOf, type Day } from '../time/day';
import { firstOccurrence } from '../time/repeat';
import { addMonths, comingDate, comingDayOfMonth, dayFrom, isDayFirst, monthOf, yearOf } from './calendar';
import { rule, type LineContext, type Part, type Rule } from './part';
import {
  DAY_CODES,
  MONTH,
  monthNumber,
  numberOf,
  ORDINAL,
  PLACE,
  UNIT,
  WEEKDAY,
  weekdayNumber,
} from './vocabulary';

const DATE = `(?:${ORDINAL}|\\d\\d?)`;
const YEAR = "(?:,? ((?:19|20)\\d\\d|'\\d\\d))?";
/** A weekday in front of a date adds nothing to it. */
const NAMED = `(?:${WEEKDAY}\\.?,? )?`;
/** Of "March 3-5", the first day counts. */
const RANGE_END = '(?:[-–]\\d\\d?(?:st|nd|rd|th)?)?';
/**
 * In "call June 3 pm" and "call June 2 days from now", June is a name and the number is not a day of the
 * month.
 */
const NOT_A_TIME = `(?!\\s?[ap]\\.?m\\b| (?:${UNIT}|hours?|minutes?) from\\b)`;

function find(year: string, month: number, date: number, { now }: LineContext): Day | null {
  if (!year) return comingDate(now.today, month, date);
  return dayFrom(year.length === 4 ? Number(year) : 2000 + Number(year.slice(-2)), month, date);
}

const dated = (day: Day | null, { now }: LineContext, typed: string): Part => ({
  when: { date: day ? { day } : { day: now.today, impossible: typed } },
  certainty: 'plain',
  takes: 'on',
});

function withMonthName(
  month: string,
  date: string,
  year: string,
  context: LineContext,
  typed: string,
): Part | null {
  const number = numberOf(date);
  // "May 50" is left in the title, while "Feb 30" and "March 32nd" are reported as dates that do not exist.
  if (/^\d+$/.test(date) && !year && (number < 1 || number > 31)) return null;
  const part = dated(find(year, monthNumber(month), number, context), context, typed);
  // "ask May first" and "a second march" are not dates, so such wording counts only after a preposition.
  return /^[a-z]/.test(date) && /^(?:may|march|april|june|august|jan)$/.test(month) && !/ of /i.test(typed)
    ? { ...part, needs: 'preposition' }
    : part;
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
  if (year.length === 4 || /^[a-z]/i.test(typed)) return part;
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
    ? { when: { date: { day, dayOfMonth: number } }, certainty: 'weak', takes: 'on', needs: 'preposition' }
    : null;
}

export const DATE_RULES: Rule[] = [
  rule(`${NAMED}(\\d{4})([-/])(\\d\\d?)\\2(\\d\\d?)`, ([year = '', , month, date], context, typed) =>
    // Other four-digit starts are part and phone numbers.
    /^(?:19|2[01])/.test(year)
      ? dated(find(year, Number(month), Number(date), context), context, typed)
      : null,
  ),
  rule(
    '(\\d{4})-(\\d\\d?)-(\\d\\d?)t([01]\\d|2[0-3]):([0-5]\\d)(?::[0-5]\\d(?:\\.\\d{1,6})?)?(z)?',
    ([year = '', month, date, hour, minute, utc], context, typed) => {
      const part = dated(find(year, Number(month), Number(date), context), context, typed);
      const clock = { hour: Number(hour), minute: Number(minute), ...(utc && { zone: 'UTC' }) };
      return { ...part, when: { ...part.when, clock } };
    },
  ),
  rule(
    `${NAMED}(${MONTH})\\.? (?:the )?(${DATE})${RANGE_END}${NOT_A_TIME}${YEAR}`,
    ([month = '', date = '', year = ''], context, typed) => withMonthName(month, date, year, context, typed),
  ),
  rule(
    `${NAMED}(?:the )?(${DATE})${RANGE_END} (?:of )?(${MONTH})(?! \\d\\d?(?:st|nd|rd|th)?(?:,|$| (?![ap]m)))${YEAR}`,
    ([date = '', month = '', year = ''], context, typed) => withMonthName(month, date, year, context, typed),
  ),
  rule(`(\\d\\d?)-(${MONTH})-(\\d{4})`, ([date = '', month = '', year = ''], context, typed) =>
    withMonthName(month, date, year, context, typed),
  ),
  rule(`${NAMED}(\\d\\d?)/(\\d\\d?)(?:/((?:19|20)?\\d\\d))?`, numeric),
  rule(`${NAMED}(\\d\\d?)[.-](\\d\\d?)[.-](20\\d\\d)`, numeric),
  rule(`(?:the )?(${ORDINAL})(?: of (?:the|this) month)?`, ([ordinal = ''], context, typed) =>
    // Without "the", a word such as "first" is an adverb.
    /^(?:\d|the)/i.test(typed) ? dayOfMonth(ordinal, context) : null,
  ),
  rule(`(?:the )?(${ORDINAL}) (?:of )?next month`, ([ordinal = ''], context, typed) => {
    const month = addMonths(context.now.today, 1);
    return dated(dayFrom(yearOf(month), monthOf(month), numberOf(ordinal)), context, typed);
  }),
  rule(`(${WEEKDAY}),? (?:the )?(\\d\\d?)(?:st|nd|rd|th)`, ([weekday = '', date], context, typed) => {
    let from = context.now.today;
    for (let tries = 0; tries < 2; tries++) {
      const day = comingDayOfMonth(from, Number(date));
      if (day && weekdayOf(day) === weekdayNumber(weekday)) return dated(day, context, typed);
      from = addMonths(from, 1);
    }
    return null;
  }),
  rule(
    `(?:the )?(${PLACE}) (${WEEKDAY}) (?:of|in) (?:(?:the|this) month|(next) month|(${MONTH}))`,
    ([place = '', weekday = '', next, month], context, typed) => {
      const { today } = context.now;
      const byDay = `BYDAY=${numberOf(place)}${DAY_CODES[weekdayNumber(weekday)]}`;
      const pattern = month ? `FREQ=YEARLY;BYMONTH=${monthNumber(month)};${byDay}` : `FREQ=MONTHLY;${byDay}`;
      const day = firstOccurrence(pattern, next ? `${addMonths(today, 1).slice(0, 8)}01` : today);
      return dated(day, context, typed);
    },
  ),
];
