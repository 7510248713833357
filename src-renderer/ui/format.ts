import { plural } from '../../src-shared/text';
import { formatDay, formatTime } from '../../src-shared/time/date-words';
import type { Instant } from '../../src-shared/time/day';
import { localOf, type Moment } from '../../src-shared/time/moment';

/** `Wed 10 March, 10:00:07`, for things that may be seconds apart. */
export function formatToSecond(instant: Instant, { zone, today }: Moment): string {
  const local = localOf(instant, zone);
  return `${formatDay(local, today)}, ${formatTime(local.slice(11) + instant.slice(16, 19))}`;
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
