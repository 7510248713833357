import { tzOffset } from '@date-fns/tz';
import { DAY_MS, dayOf, timeOf, type Day, type Due, type Instant } from './day';

/** One instant as the user's wall clock shows it. Rules take this, so that none reads a clock. */
export interface Moment {
  instant: Instant;
  zone: string;
  /** Still the day before for a while after midnight, if the user's day ends later. */
  today: Day;
  /** `YYYY-MM-DDTHH:mm` */
  local: Due;
}

/** The wall-clock day and time of an instant in a zone. */
export function localOf(instant: Instant | Date | number, zone: string): Due {
  const date = new Date(instant);
  return new Date(date.getTime() + tzOffset(zone, date) * 60_000).toISOString().slice(0, 16);
}

/** What the clock in zone `to` shows when the one in `from` shows `due`. A bare day belongs to no zone. */
export function convertZone(due: Due, from: string, to: string): Due {
  if (timeOf(due) === null || from === to) return due;
  const wall = Date.parse(`${due}:00Z`);
  const instantByOffsetAt = (instant: number) => wall - tzOffset(from, new Date(instant)) * 60_000;
  const [before, after] = [instantByOffsetAt(wall - DAY_MS), instantByOffsetAt(wall + DAY_MS)];
  // As in RFC 5545, a time that a clock change skips or shows twice takes the offset from before the change.
  return localOf(localOf(before, from) !== due && localOf(after, from) === due ? after : before, to);
}

export const isZone = (name: string): boolean => !Number.isNaN(tzOffset(name, new Date(0)));

export function momentAt(instant: Instant | Date | number, zone: string): Moment {
  const local = localOf(instant, zone);
  return { instant: new Date(instant).toISOString(), zone, today: dayOf(local), local };
}

/** A day comes when it becomes today, and a time when the clock shows it. */
export const hasCome = (due: Due, now: Moment): boolean =>
  due <= (timeOf(due) === null ? now.today : now.local);

export const isSnoozed = ({ snoozedUntil }: { snoozedUntil: Due | null }, now: Moment): boolean =>
  snoozedUntil !== null && !hasCome(snoozedUntil, now);

/** A day is overdue once it has ended, and a time once it has come. */
export function isOverdue(due: Due | null, now: Moment): boolean {
  if (due === null) return false;
  return timeOf(due) === null ? due < now.today : due <= now.local;
}
