import { tzOffset } from '@date-fns/tz';
import { dayOf, timeOf, type Day, type Due, type Instant } from './day';

/** One instant as the user's wall clock shows it. Rules take this, so that none reads a clock. */
export interface Moment {
  instant: Instant;
  zone: string;
  today: Day;
  /** `YYYY-MM-DDTHH:mm` */
  local: Due;
}

/** The wall-clock day and time of an instant in a zone. */
export function localOf(instant: Instant | Date | number, zone: string): Due {
  const date = new Date(instant);
  return new Date(date.getTime() + tzOffset(zone, date) * 60_000).toISOString().slice(0, 16);
}

export function momentAt(instant: Instant | Date | number, zone: string): Moment {
  const local = localOf(instant, zone);
  return { instant: new Date(instant).toISOString(), zone, today: dayOf(local), local };
}

/** A day is overdue once it has ended, and a time once it has come. */
export function isOverdue(due: Due | null, now: Moment): boolean {
  if (due === null) return false;
  return timeOf(due) === null ? due < now.today : due <= now.local;
}
