import { RRule, type Weekday } from 'rrule';
import { dayOf, timeOf, weekdayOf } from './day';
import type { Repeat } from './repeat';
import { many, readRule, type Rule } from './repeat-rule';

const DAY_NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
const UNITS = ['year', 'month', 'week', 'day'];

const joined = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);
const monthName = (month: number): string =>
  new Date(Date.UTC(2000, month - 1)).toLocaleString('en', { month: 'long', timeZone: 'UTC' });

export function ordinal(n: number): string {
  if (n < 0) return n === -1 ? 'last' : `${ordinal(-n)} last`;
  return `${n}${(Math.floor(n / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][n % 10]) || 'th'}`;
}

const place = (n: number): string => PLACES[n - 1] ?? ordinal(n);

function describeWeekdays(days: Weekday[]): string {
  const set = days.map((day) => (day.n ? 'n' : day.weekday)).sort();
  if (set.join('') === '01234') return 'weekday';
  return joined(days.map((day) => `${day.n ? `${place(day.n)} ` : ''}${DAY_NAMES[day.weekday]}`));
}

function describePattern({ pattern }: Rule, { start, fromCompletion }: Repeat): string {
  const { freq = RRule.DAILY, interval = 1 } = pattern;
  const every = interval === 1 ? `Every ${UNITS[freq]}` : `Every ${interval} ${UNITS[freq]}s`;
  const days = many(pattern.byweekday) as Weekday[];
  const months = many(pattern.bymonth).map(monthName);
  const places = many(pattern.bysetpos).map(place);
  let dates = many(pattern.bymonthday);
  if (pattern.byyearday || pattern.byweekno || (dates.length > 0 && days.length + places.length > 0)) {
    return new RRule(pattern).toText().replace(/^e/, 'E');
  }

  const inMonths = months.length > 0 ? ` in ${joined(months)}` : '';
  if (days.length > 0) {
    const names = describeWeekdays(days);
    if (places.length > 0) return `${every} on the ${joined(places)} ${names}${inMonths}`;
    if (days.some((day) => day.n)) return `${every} on the ${names}${inMonths}`;
    return interval === 1 ? `Every ${names}${inMonths}` : `${every} on ${names}${inMonths}`;
  }
  if (dates.length === 0) {
    if (fromCompletion || freq === RRule.DAILY) return `${every}${inMonths}`;
    if (freq === RRule.WEEKLY) {
      const name = DAY_NAMES[(weekdayOf(dayOf(start)) + 6) % 7];
      return interval === 1 ? `Every ${name}${inMonths}` : `${every} on ${name}${inMonths}`;
    }
    dates = [Number(start.slice(8, 10))];
    if (freq === RRule.YEARLY && months.length === 0) months.push(monthName(Number(start.slice(5, 7))));
  }
  const onDates = joined(dates.map((date) => (date < 0 ? `${ordinal(date)} day` : ordinal(date))));
  return `${every} on the ${onDates}${months.length > 0 ? ` of ${joined(months)}` : ''}`;
}

/** The due date shows the time of day, unless there are several or they belong to another zone. */
function describeTimes({ start, times, zone }: Repeat): string {
  const time = timeOf(start);
  if (time === null || !(times || zone)) return '';
  const city = zone?.replace(/^[+-]/, 'UTC$&').replace(/^.*\/(?=[A-Z][a-z])(.*)/, '$1 time');
  return ` at ${joined(times ?? [time])}${city ? ` ${city.replaceAll('_', ' ')}` : ''}`;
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
    rule.count === null ? '' : rule.count === 1 ? ', once' : `, ${rule.count} times`,
    rule.until ? ` until ${dayOf(rule.until)}` : '',
  ].join('');
}
