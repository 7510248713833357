import { RRule, type Options, type Weekday } from 'rrule';
import { addDays, dayOf, daysBetween, dueOf, isDay, timeOf, type Day, type Due } from './day';

export interface Repeat {
  /** An RFC 5545 RRULE value, such as `FREQ=WEEKLY;BYDAY=TU`. */
  rule: string;
  /** The first occurrence. It fixes the series' wall-clock time and its day of the month. */
  start: Due;
  /** Count the interval from the day of completion instead of from the schedule. */
  fromCompletion?: boolean;
}

// The library only ever sees days on the UTC calendar. The wall-clock time is put back afterwards,
// so no zone or clock change can move an occurrence.
const dateOf = (day: Day): Date => new Date(`${day}T00:00:00Z`);
const dayAt = (date: Date): Day => date.toISOString().slice(0, 10);

interface Rule {
  /** Which days match. The series' end and its time of day are kept out of it. */
  pattern: Partial<Options>;
  count: number | null;
  until: Due | null;
}

const list = (item: string): RegExp => new RegExp(`^${item}(?:,${item})*$`);
const WEEKDAY = '(?:MO|TU|WE|TH|FR|SA|SU)';
const TO_53 = '[+-]?(?:0?[1-9]|[1-4]\\d|5[0-3])';
const TO_366 = '[+-]?(?:[1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])';

// The library accepts values such as INTERVAL=-1 and then never returns.
const VALUES = new Map([
  ['FREQ', /^(?:YEARLY|MONTHLY|WEEKLY|DAILY|HOURLY|MINUTELY|SECONDLY)$/],
  ['INTERVAL', /^[1-9]\d{0,2}$/],
  ['COUNT', /^[1-9]\d{0,3}$/],
  ['UNTIL', /^\d{8}(?:T\d{6}Z?)?$/],
  ['WKST', new RegExp(`^${WEEKDAY}$`)],
  ['BYDAY', list(`(?:${TO_53})?${WEEKDAY}`)],
  ['BYMONTH', list('(?:0?[1-9]|1[0-2])')],
  ['BYMONTHDAY', list('[+-]?(?:0?[1-9]|[12]\\d|3[01])')],
  ['BYWEEKNO', list(TO_53)],
  ['BYYEARDAY', list(TO_366)],
  ['BYSETPOS', list(TO_366)],
  ['BYHOUR', list('\\d\\d?')],
  ['BYMINUTE', list('\\d\\d?')],
  ['BYSECOND', list('\\d\\d?')],
]);
const CLOCK_PARTS = ['BYHOUR', 'BYMINUTE', 'BYSECOND'];
const LONGEST_RULE = 300;

function readRule(text: string): Rule | 'unreadable' | 'sub-daily' {
  if (text.length > LONGEST_RULE) return 'unreadable';
  const parts = new Map<string, string>();
  for (const part of text
    .trim()
    .toUpperCase()
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)) {
    const [name = '', value = '', ...rest] = part.split('=');
    if (rest.length > 0 || parts.has(name) || !VALUES.get(name)?.test(value)) return 'unreadable';
    parts.set(name, value);
  }
  const frequency = parts.get('FREQ');
  if (!frequency) return 'unreadable';
  if (/HOURLY|MINUTELY|SECONDLY/.test(frequency)) return 'sub-daily';
  if (CLOCK_PARTS.some((name) => parts.get(name)?.includes(','))) return 'sub-daily';
  if (/DAILY|WEEKLY/.test(frequency) && /\d/.test(parts.get('BYDAY') ?? '')) return 'unreadable';

  const count = parts.has('COUNT') ? Number(parts.get('COUNT')) : null;
  const end = parts.get('UNTIL');
  const until = end
    ? `${end.slice(0, 4)}-${end.slice(4, 6)}-${end.slice(6, 8)}T${end.slice(9, 11) || '23'}:${end.slice(11, 13) || '59'}`
    : null;
  if (until && !isDay(dayOf(until))) return 'unreadable';

  for (const name of ['COUNT', 'UNTIL', ...CLOCK_PARTS]) parts.delete(name);
  return { pattern: RRule.parseString([...parts].map((part) => part.join('=')).join(';')), count, until };
}

const many = <T>(value: T | T[] | null | undefined): T[] =>
  value === null || value === undefined ? [] : Array.isArray(value) ? value : [value];

/** The library's rule for a series, and a test for the days it yields that are really wanted. */
function expand(pattern: Partial<Options>, start: Day): { rule: RRule; wanted: (day: Day) => boolean } {
  const options = { ...pattern, dtstart: dateOf(start) };
  const byDate =
    (options.freq === RRule.MONTHLY || options.freq === RRule.YEARLY) &&
    !(options.byweekday || options.bysetpos || options.byyearday || options.byweekno);
  const dates = many(options.bymonthday ?? Number(start.slice(8)));
  const latest = Math.max(...dates);
  // "30 February" names a day that never comes; "the 30th of each month" does not.
  const clamps = byDate && (options.bymonth && options.bymonthday ? latest === 29 : latest >= 29);
  if (!clamps) return { rule: new RRule(options, true), wanted: () => true };

  if (options.freq === RRule.YEARLY && !options.bymonthday) options.bymonth ??= Number(start.slice(5, 7));
  return {
    rule: new RRule({ ...options, bymonthday: [...dates, -1] }, true),
    wanted(day) {
      const date = Number(day.slice(8));
      return !addDays(day, 1).endsWith('-01') || dates.includes(-1) || date <= latest;
    },
  };
}

/**
 * The library searches for a match until the year 9999. Asking in a year close to that, with the
 * same calendar, bounds the search while still covering a whole 28-year cycle of calendars.
 */
function everOccurs(pattern: Partial<Options>, start: Day): boolean {
  const year = 9944 + ((((Number(start.slice(0, 4)) - 1944) % 28) + 28) % 28);
  return expand(pattern, `${year}${start.slice(4)}`).rule.all((_, found) => found < 1).length > 0;
}

function search(rule: Rule, start: Due, accepts: (due: Due) => boolean): Due | null {
  if (!everOccurs(rule.pattern, dayOf(start))) return null;
  const { rule: series, wanted } = expand(rule.pattern, dayOf(start));
  let left = rule.count ?? Infinity;
  let found: Due | null = null;
  series.all((date) => {
    const due = dueOf(dayAt(date), timeOf(start));
    if (!wanted(dayOf(due))) return true;
    if (rule.until && due > rule.until) return false;
    if (accepts(due)) found = due;
    return found === null && --left > 0;
  });
  return found;
}

/** Skips whole periods of an endless daily or weekly series, so that an old series is as quick as a new one. */
function startNear(rule: Rule, start: Due, target: Due): Due {
  const { freq, interval = 1 } = rule.pattern;
  if (rule.count !== null || (freq !== RRule.DAILY && freq !== RRule.WEEKLY)) return start;
  const period = interval * (freq === RRule.WEEKLY ? 7 : 1);
  const skipped = Math.max(0, Math.floor(daysBetween(start, target) / period) - 1);
  return dueOf(addDays(dayOf(start), skipped * period), timeOf(start));
}

/** The first occurrence strictly after `after`. A bare day stands for the whole of that day. */
export function nextOccurrence(repeat: Repeat, after: Due): Due | null {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return null;
  const isOnLaterDay = (due: Due): boolean => dayOf(due) > dayOf(after);
  if (!repeat.fromCompletion) {
    const accepts = timeOf(after) === null ? isOnLaterDay : (due: Due) => due > after;
    return search(rule, startNear(rule, repeat.start, after), accepts);
  }
  // Completions are not counted anywhere, so COUNT ends the series when its schedule would have.
  if (rule.count !== null && search(rule, repeat.start, isOnLaterDay) === null) return null;
  return search({ ...rule, count: null }, dueOf(dayOf(after), timeOf(repeat.start)), isOnLaterDay);
}

/** Where a new series would start: its first day on or after `from`, at the time of day of `from`. */
export function firstOccurrence(rule: string, from: Due): Due | null {
  const read = readRule(rule);
  if (typeof read === 'string') return null;
  // The interval counts from the first occurrence: "every other Tuesday" starts on the coming one.
  return search({ ...read, pattern: { ...read.pattern, interval: 1 } }, from, () => true);
}

/** Why a rule cannot be used, or null when it can. */
export function repeatProblem(rule: string): string | null {
  const read = readRule(rule);
  const name = `The repeat rule "${rule.slice(0, LONGEST_RULE)}"`;
  if (read === 'unreadable') return `${name} cannot be read.`;
  if (read === 'sub-daily') return `${name} repeats more than once a day, which Tend does not support.`;
  return everOccurs({ ...read.pattern, interval: 1 }, '2000-01-01') ? null : `${name} never occurs.`;
}

const DAY_NAMES = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
const UNITS = ['year', 'month', 'week', 'day'];

const joined = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);
const monthName = (month: number): string =>
  new Date(Date.UTC(2000, month - 1)).toLocaleString('en', { month: 'long', timeZone: 'UTC' });

function ordinal(n: number): string {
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
      const name = DAY_NAMES[(dateOf(dayOf(start)).getUTCDay() + 6) % 7];
      return interval === 1 ? `Every ${name}${inMonths}` : `${every} on ${name}${inMonths}`;
    }
    dates = [Number(start.slice(8, 10))];
    if (freq === RRule.YEARLY && months.length === 0) months.push(monthName(Number(start.slice(5, 7))));
  }
  const onDates = joined(dates.map((date) => (date < 0 ? `${ordinal(date)} day` : ordinal(date))));
  return `${every} on the ${onDates}${months.length > 0 ? ` of ${joined(months)}` : ''}`;
}

/** The repeat in words, such as "Every Tuesday". The time of day is left to the due date. */
export function describeRepeat(repeat: Repeat): string {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return repeat.rule;
  return [
    describePattern(rule, repeat),
    repeat.fromCompletion ? ' after completion' : '',
    rule.count === null ? '' : rule.count === 1 ? ', once' : `, ${rule.count} times`,
    rule.until ? ` until ${dayOf(rule.until)}` : '',
  ].join('');
}
