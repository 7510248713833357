// Reads and expands an RFC 5545 RRULE. Tend's repeats and the events of calendars both go through here.
import { RRuleTemporal, type Freq } from 'rrule-temporal';
import { dayOf, isDay, timeOf, type Day, type Due } from './day';
import { DAY_CODES } from './names';

type NumberList = 'byMonth' | 'byMonthDay' | 'byWeekNo' | 'byYearDay' | 'bySetPos' | 'byHour' | 'byMinute';

/** Which days match. The series' end is kept out of it. */
export interface Pattern extends Partial<Record<NumberList, number[]>> {
  freq: Exclude<Freq, 'HOURLY' | 'MINUTELY' | 'SECONDLY'>;
  interval: number;
  byDay?: string[];
  wkst?: string;
}

export interface Rule {
  pattern: Pattern;
  count?: number;
  until?: Due;
}

const list = (item: string): RegExp => new RegExp(`^${item}(?:,${item})*$`);
const WEEKDAY = `(?:${DAY_CODES.join('|')})`;
const TO_53 = '[+-]?(?:0?[1-9]|[1-4]\\d|5[0-3])';
const TO_366 = '[+-]?(?:[1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])';

// The library drops a value such as BYMONTH=13 in silence, and then follows what is left of the rule.
const VALUES = new Map([
  ['FREQ', /^(?:YEARLY|MONTHLY|WEEKLY|DAILY|HOURLY|MINUTELY|SECONDLY)$/],
  ['INTERVAL', /^[1-9]\d{0,2}$/],
  ['COUNT', /^[1-9]\d{0,9}$/],
  ['UNTIL', /^\d{8}(?:T\d{6}Z?)?$/],
  ['WKST', new RegExp(`^${WEEKDAY}$`)],
  ['BYDAY', list(`(?:${TO_53})?${WEEKDAY}`)],
  ['BYMONTH', list('(?:0?[1-9]|1[0-2])')],
  ['BYMONTHDAY', list('[+-]?(?:0?[1-9]|[12]\\d|3[01])')],
  ['BYWEEKNO', list(TO_53)],
  ['BYYEARDAY', list(TO_366)],
  ['BYSETPOS', list(TO_366)],
  ['BYHOUR', list('(?:[01]?\\d|2[0-3])')],
  ['BYMINUTE', list('[0-5]?\\d')],
  ['BYSECOND', list('\\d\\d?')],
]);
export const LONGEST_RULE = 300;
const MOST_REPEATS = 9999;
/** More than a century of days. The library throws when one question takes more steps than this. */
const MOST_STEPS = 50_000;

/** The rule as the standard means it. A frequency of less than a day is 'sub-daily'. */
export function readStandardRule(text: string): Rule | 'unreadable' | 'sub-daily' {
  if (text.length > LONGEST_RULE) return 'unreadable';
  const parts = new Map<string, string>();
  const written = text.trim().toUpperCase();
  for (const part of written
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)) {
    const [name = '', value = '', ...rest] = part.split('=');
    if (rest.length > 0 || parts.has(name) || !VALUES.get(name)?.test(value)) return 'unreadable';
    parts.set(name, value);
  }
  const freq = parts.get('FREQ');
  if (!freq) return 'unreadable';
  if (/HOURLY|MINUTELY|SECONDLY/.test(freq) || parts.get('BYSECOND')?.includes(',')) return 'sub-daily';
  if (/DAILY|WEEKLY/.test(freq) && /\d/.test(parts.get('BYDAY') ?? '')) return 'unreadable';
  const end = parts.get('UNTIL')?.padEnd(13, 'T2359');
  const until = end?.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d).*/, '$1-$2-$3:$4');
  if (until && !isDay(dayOf(until))) return 'unreadable';

  const numbers = (name: string) => parts.get(name)?.split(',').map(Number);
  const pattern: Pattern = {
    freq: freq as Pattern['freq'],
    interval: Number(parts.get('INTERVAL') ?? 1),
    wkst: parts.get('WKST'),
    byDay: parts.get('BYDAY')?.split(','),
    byMonth: numbers('BYMONTH'),
    byMonthDay: numbers('BYMONTHDAY'),
    byWeekNo: numbers('BYWEEKNO'),
    byYearDay: numbers('BYYEARDAY'),
    bySetPos: numbers('BYSETPOS'),
    byHour: numbers('BYHOUR'),
    byMinute: numbers('BYMINUTE'),
  };
  return { pattern, count: numbers('COUNT')?.[0], until };
}

/** The rule of one of Tend's repeats. It names only days, because the repeat holds the times of day. */
export function readRule(text: string): Rule | 'unreadable' | 'sub-daily' {
  const rule = readStandardRule(text);
  if (typeof rule === 'string') return rule;
  const { byHour = [], byMinute = [], ...pattern } = rule.pattern;
  if (byHour.length > 1 || byMinute.length > 1) return 'sub-daily';
  return (rule.count ?? 0) > MOST_REPEATS ? 'unreadable' : { ...rule, pattern };
}

/** The library is given the wall clock as if it were UTC, so that no clock change can move or drop a turn. */
export const librarySeries = (pattern: Pattern, start: Due, count?: number): RRuleTemporal =>
  new RRuleTemporal({
    ...pattern,
    count,
    dtstart: { timeZoneId: 'UTC', toString: () => `${dayOf(start)}T${timeOf(start) ?? '00:00'}Z[UTC]` },
    maxIterations: MOST_STEPS,
    maxCandidateEvaluations: MOST_STEPS,
  });

/** The turns of a series on the days from `from` to `to`. They have a time of day if `start` has one. */
export const turnsBetween = (pattern: Pattern, start: Due, from: Day, to: Day, count?: number): Due[] =>
  librarySeries(pattern, start, count)
    .between(new Date(`${from}T00:00Z`), new Date(`${to}T23:59Z`), true)
    .map((turn) => new Date(turn.epochMilliseconds).toISOString().slice(0, start.length));
