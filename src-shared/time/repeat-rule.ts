// Reads the text of an RFC 5545 RRULE, and refuses what Tend cannot follow.
import { RRule, type Options } from 'rrule';
import { dayOf, isDay, type Due } from './day';

export interface Rule {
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
export const LONGEST_RULE = 300;

export function readRule(text: string): Rule | 'unreadable' | 'sub-daily' {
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

export const many = <T>(value: T | T[] | null | undefined): T[] =>
  value === null || value === undefined ? [] : Array.isArray(value) ? value : [value];
