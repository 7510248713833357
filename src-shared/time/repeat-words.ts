import { toText } from 'rrule-temporal/totext';
import { monthOf } from './calendar';
import { formatTime, fullDue } from './date-words';
import { dayOf, timeOf, weekdayOf } from './day';
import { DAY_CODES, MONTH_NAMES, WEEKDAY_NAMES } from './names';
import type { Repeat } from './repeat';
import { librarySeries, readRule, type Rule } from './repeat-rule';

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
const UNITS = { YEARLY: 'year', MONTHLY: 'month', WEEKLY: 'week', DAILY: 'day' };

const joined = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);
const monthName = (month: number): string => MONTH_NAMES[month - 1] ?? '';

export function ordinal(n: number): string {
  if (n < 0) return n === -1 ? 'last' : `${ordinal(-n)} last`;
  return `${n}${(Math.floor(n / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][n % 10]) || 'th'}`;
}

const place = (n: number): string => PLACES[n - 1] ?? ordinal(n);

/** `days` are values of BYDAY, such as `TU` and `-1FR`. */
function describeWeekdays(days: string[]): string {
  if (days.toSorted().join() === 'FR,MO,TH,TU,WE') return 'weekday';
  const nameOf = (day: string) => WEEKDAY_NAMES[DAY_CODES.indexOf(day.slice(-2))];
  return joined(days.map((day) => `${day.length > 2 ? `${place(parseInt(day))} ` : ''}${nameOf(day)}`));
}

function describePattern({ pattern }: Rule, { start, fromCompletion }: Repeat): string {
  const { freq, interval, byDay: days = [] } = pattern;
  const every = interval === 1 ? `Every ${UNITS[freq]}` : `Every ${interval} ${UNITS[freq]}s`;
  const months = pattern.byMonth?.map(monthName) ?? [];
  const places = pattern.bySetPos?.map(place) ?? [];
  let dates = pattern.byMonthDay ?? [];
  if (pattern.byYearDay || pattern.byWeekNo || (dates.length > 0 && days.length + places.length > 0))
    return toText(librarySeries(pattern, dayOf(start)), 'en').replace(/^e/, 'E');

  const inMonths = months.length > 0 ? ` in ${joined(months)}` : '';
  if (days.length > 0) {
    const names = describeWeekdays(days);
    if (places.length > 0) return `${every} on the ${joined(places)} ${names}${inMonths}`;
    if (days.some((day) => day.length > 2)) return `${every} on the ${names}${inMonths}`;
    return interval === 1 ? `Every ${names}${inMonths}` : `${every} on ${names}${inMonths}`;
  }
  if (dates.length === 0) {
    if (fromCompletion || freq === 'DAILY') return `${every}${inMonths}`;
    if (freq === 'WEEKLY') {
      const name = WEEKDAY_NAMES[weekdayOf(dayOf(start))];
      return interval === 1 ? `Every ${name}${inMonths}` : `${every} on ${name}${inMonths}`;
    }
    dates = [Number(start.slice(8, 10))];
    if (freq === 'YEARLY' && months.length === 0) months.push(monthName(monthOf(start)));
  }
  const onDates = joined(dates.map((date) => (date < 0 ? `${ordinal(date)} day` : ordinal(date))));
  return `${every} on the ${onDates}${months.length > 0 ? ` of ${joined(months)}` : ''}`;
}

/** The due date shows the time of day, unless there are several or they belong to another zone. */
function describeTimes({ start, times, zone }: Repeat): string {
  const time = timeOf(start);
  if (time === null || !(times || zone)) return '';
  const city = zone?.replace(/^[+-]/, 'UTC$&').replace(/^.*\/(?=[A-Z][a-z])(.*)/, '$1 time');
  return ` at ${joined((times ?? [time]).map(formatTime))}${city ? ` ${city.replaceAll('_', ' ')}` : ''}`;
}

/** The repeat in words, such as "Every Tuesday". */
export function describeRepeat(repeat: Repeat): string {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return repeat.rule;
  const { step = 1 } = repeat;
  const every = step === 1 ? 'Every' : `Every ${step === 2 ? 'other' : place(step)}`;
  return [
    describePattern(rule, repeat).replace('Every', every),
    describeTimes(repeat),
    repeat.fromCompletion ? ' after completion' : '',
    !rule.count ? '' : rule.count === 1 ? ', once' : `, ${rule.count} times`,
    rule.until ? ` until ${fullDue(dayOf(rule.until))}` : '',
  ].join('');
}
