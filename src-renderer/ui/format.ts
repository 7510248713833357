import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import { plural } from '../../src-shared/text';
import {
  dayOf,
  daysBetween,
  timeOf,
  type Day,
  type Due,
  type Instant,
  type Time,
} from '../../src-shared/time/day';
import { localOf, type Moment } from '../../src-shared/time/moment';
import { UNTIL_ACTIVITY } from '../../src-shared/rules/status';
import { desktopStatus } from '../api/queries';

const formats = new Map<string, Intl.DateTimeFormat>();

/** The user's locale if it is English, as Tend's own words are. */
export function dateLocale(): string {
  const { locale } = desktopStatus();
  return locale.startsWith('en') ? locale : 'en-GB';
}

/** Wall-clock values are formatted as UTC, so that no zone can shift them. */
function format(wallClock: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  let formatter = formats.get(key);
  if (!formatter) {
    formatter = new Intl.DateTimeFormat(dateLocale(), {
      ...options,
      timeZone: 'UTC',
    });
    formats.set(key, formatter);
  }
  return formatter.format(new Date(`${wallClock}Z`));
}

export const formatTime = (time: Time): string => format(`2000-01-01T${time}`, { timeStyle: 'short' });

/** `Wed 10 March, 10:00:07`, for things that may be seconds apart. */
export function formatToSecond(instant: Instant, { zone, today }: Moment): string {
  const local = localOf(instant, zone);
  return `${formatDay(dayOf(local), today)}, ${format(local + instant.slice(16, 19), { timeStyle: 'medium' })}`;
}

/** `Wed 10 March`, with the year when it is another one. */
export function formatDay(day: Day, today: Day, month: 'short' | 'long' = 'long'): string {
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return format(`${day}T00:00`, { weekday: 'short', day: 'numeric', month, year });
}

/** `April`, for `2027-04`. */
export const formatMonth = (month: string, today: Day): string =>
  format(`${month}-01T00:00`, {
    month: 'long',
    year: today.startsWith(month.slice(0, 4)) ? undefined : 'numeric',
  });

export const formatDate = (day: Day, month: 'short' | 'long' = 'short'): string =>
  format(`${day}T00:00`, { day: 'numeric', month });

function withTime(words: string, due: Due): string {
  const time = timeOf(due);
  return time ? `${words}, ${formatTime(time)}` : words;
}

export const formatDue = (due: Due, today: Day, month?: 'short'): string =>
  withTime(formatDay(dayOf(due), today, month), due);

/** `tomorrow, 15:00`, `Friday` or `2 days ago`: lower case, to stand inside a sentence. */
export function relativeDue(due: Due, today: Day): string {
  if (due === UNTIL_ACTIVITY) return 'it has activity';
  const days = daysBetween(today, due);
  if (days < -1) return `${-days} days ago`;
  if (days <= 1) return withTime(['yesterday', 'today', 'tomorrow'][days + 1] ?? '', due);
  return withTime(
    days < 7 ? format(`${dayOf(due)}T00:00`, { weekday: 'long' }) : formatDay(dayOf(due), today, 'short'),
    due,
  );
}

export function ago(instant: Instant, now: Moment): string {
  if (Date.parse(now.instant) - Date.parse(instant) < 60_000) return 'just now';
  return formatDistanceStrict(instant, now.instant, { addSuffix: true, roundingMethod: 'floor' });
}

/** `40 min`, `3 h` or `6 days`, for where there is little room. */
export function elapsed(since: Instant, now: Moment): string {
  const minutes = Math.floor((Date.parse(now.instant) - Date.parse(since)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min`;
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? `${hours} h` : plural(Math.floor(hours / 24), 'day');
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
