import { tzOffset } from '@date-fns/tz';
import { DAY_MS, dayOf, timeOf, type Day, type Due, type Instant, type Time } from './day';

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

/** A zone that has no name, such as one that a calendar defines: its minutes ahead of UTC at a time. */
export type Offsets = (epoch: number) => number;

/**
 * The instant at which a zone's clock shows `due`. A bare day is read at `timeOfDay`. As in RFC 5545, a time that
 * a clock change skips or shows twice takes the offset from before the change.
 */
export function instantOf(due: Due, zone: string | Offsets, timeOfDay: Time = '12:00'): Instant {
  const offsetAt: Offsets = typeof zone === 'string' ? (epoch) => tzOffset(zone, new Date(epoch)) : zone;
  const wall = Date.parse(`${dayOf(due)}T${timeOf(due) ?? timeOfDay}Z`);
  const [before, after] = [offsetAt(wall - DAY_MS), offsetAt(wall + DAY_MS)];
  const holds = (offset: number) => offsetAt(wall - offset * 60_000) === offset;
  const offset = before === after || holds(before) || !holds(after) ? before : after;
  return new Date(wall - offset * 60_000).toISOString();
}

/** What the clock in zone `to` shows when the one in `from` shows `due`. A bare day belongs to no zone. */
export const convertZone = (due: Due, from: string, to: string): Due =>
  timeOf(due) === null || from === to ? due : localOf(instantOf(due, from), to);

/** An IANA name, or an offset such as `+02:00`. */
export function isZone(name: string): boolean {
  try {
    return /^[+-]\d\d:\d\d$/.test(name) || Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}

export function momentAt(instant: Instant | Date | number, zone: string): Moment {
  const local = localOf(instant, zone);
  return { instant: new Date(instant).toISOString(), zone, today: dayOf(local), local };
}

/**
 * The autumn clock change shows an hour twice. While the clock goes through it for the first time, this is the
 * wall-clock time at which that hour starts. Otherwise it is null.
 */
export function doubledHourStart({ instant, zone }: Moment): Due | null {
  const offsetAt = (time: number) => tzOffset(zone, new Date(time));
  let time = Date.parse(instant);
  const shift = (offsetAt(time) - offsetAt(time + DAY_MS)) * 60_000;
  const comesAgain = (at: number) => shift > 0 && localOf(at + shift, zone) === localOf(at, zone);
  if (!comesAgain(time)) return null;
  while (comesAgain(time - 60_000)) time -= 60_000;
  return localOf(time, zone);
}

/** What a record knows about which turn of a doubled hour its times mean. */
interface TimedRecord {
  updatedAt?: Instant;
  secondPass?: Due | null;
}

/**
 * A day comes when it becomes today, and a time when the clock shows it. A time in a doubled hour is meant
 * for the second time round if its record says so, or if it had already gone by when the record last changed.
 */
export function hasCome(due: Due, now: Moment, { updatedAt, secondPass }: TimedRecord = {}): boolean {
  if (timeOf(due) === null) return due <= now.today;
  if (due > now.local) return false;
  const doubledFrom = updatedAt && doubledHourStart(now);
  return !(doubledFrom && due >= doubledFrom && (due === secondPass || due <= localOf(updatedAt, now.zone)));
}

export interface Snooze {
  snoozedUntil: Due | null;
  snoozedUntilActivity: boolean;
}

export const isSnoozed = (item: TimedRecord & Snooze, now: Moment): boolean =>
  item.snoozedUntilActivity || (item.snoozedUntil !== null && !hasCome(item.snoozedUntil, now, item));

/** A day is overdue once it has ended, and a time once it has come. */
export function isOverdue(due: Due | null, now: Moment, record?: TimedRecord): boolean {
  if (due === null) return false;
  return timeOf(due) === null ? due < now.today : hasCome(due, now, record);
}
