import { format } from 'date-fns/format';
import { parse } from 'date-fns/parse';
import { dueOf, isDay, isDue, isTime, type Day, type Due, type Instant } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import { remembered } from './task-time';

export type ParsedDate = { due: Due } | { problem: string };

const LONGEST_DATE = 60;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
const CLOCK = /(?:T|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;
const NAMED_MONTHS = ['d MMMM yy', 'MMMM d yy', 'd MMMM yyyy', 'MMMM d yyyy'];

const pad = (number: string | number = '') => String(number).padStart(2, '0');

/**
 * Tells from a file's dates whether the day comes before the month. 25/03/2027 shows that it does, while
 * 05/03/2027 shows nothing and gives undefined.
 */
function dayComesFirst(texts: string[]): boolean | undefined {
  const orders = new Set<boolean>();
  for (const text of texts) {
    const [, first, , second] = YEAR_LAST.exec(text) ?? [];
    if (Number(first) > 12 !== Number(second) > 12) orders.add(Number(first) > 12);
  }
  return orders.size === 1 ? orders.has(true) : undefined;
}

function namedDay(text: string): Day {
  const words = text
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*/i, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
    .replace(/[\s,./-]+/g, ' ')
    .trim();
  for (const pattern of NAMED_MONTHS) {
    const date = parse(words, pattern, new Date(2030, 0));
    if (date.getFullYear() >= 1000) return format(date, 'yyyy-MM-dd');
  }
  return '';
}

/** Returns null when day and month cannot be told apart. The caller must check that the day exists. */
function dayIn(text: string, dayFirst: boolean | undefined): Day | null {
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (year) return `${year}-${pad(month)}-${pad(day)}`;
  const [whole, first, mark, second, last = ''] = YEAR_LAST.exec(text) ?? [];
  if (whole !== text) return namedDay(text);
  const [a, b] = [Number(first), Number(second)];
  // Dotted dates are day first wherever they are in use.
  const order = a > 12 || b > 12 || a === b ? a >= b : (dayFirst ?? (mark === '.' || undefined));
  if (order === undefined) return null;
  return `${last.padStart(4, '20')}-${pad(order ? b : a)}-${pad(order ? a : b)}`;
}

const INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)$/;

/** Reads a time that a program wrote, with its seconds and its offset. */
export function exactInstant(text: unknown): Instant | undefined {
  const time =
    typeof text === 'string' && INSTANT.test(text) && isDay(text.slice(0, 10)) ? Date.parse(text) : NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/** Reads the absolute dates of one file. `all` holds every one of them, as evidence for the order of day and month. */
export function dateReader(all: string[], zone: string): (text: string) => ParsedDate {
  const dayFirst = dayComesFirst(all);
  const unreadable = { problem: 'is not a date that exists' };

  function read(text: string): ParsedDate {
    if (isDue(text)) return { due: text };
    if (text.length > LONGEST_DATE) return unreadable;
    const clock = CLOCK.exec(text);
    const day = dayIn(text.slice(0, clock?.index), dayFirst);
    if (day === null) return { problem: 'could be day first or month first (write it as YYYY-MM-DD)' };
    if (!isDay(day)) return unreadable;
    if (!clock) return { due: day };
    const [, hour, minute, second, half, offset] = clock;
    const time = `${pad(half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour)}:${minute}`;
    if (!isTime(time)) return unreadable;
    // This is how spreadsheets and databases write a plain day.
    if (time === '00:00' && second === '00') return { due: day };
    if (!offset) return { due: dueOf(day, time) };
    const instant = Date.parse(`${day}T${time}${offset.replace(/utc|z/i, 'Z')}`);
    return Number.isNaN(instant) ? unreadable : { due: localOf(instant, zone) };
  }

  return remembered((text: string) => read(text.replace(/\s+/g, ' ')));
}
