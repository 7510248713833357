import { addDays, dayOf, DAY_MS, timeOf, type Due } from '../../../src-shared/time/day';
import { propertyIn, timeReader, type Library, type Part, type Property } from './parts';
import { offsetIn } from './zone-names';

/** Its message completes a sentence that starts with the event's title. */
export class Unreadable extends Error {}

/** A date, or a date and time, of an event. */
export interface Stamp {
  /** As the calendar wrote it. */
  wall: Due;
  /** The calendar's name for its zone. A date and a floating time have none. */
  zone?: string;
  unknownZone?: string;
}

/** Days are counted on the wall clock and the rest is exact. The two differ across a clock change. */
export interface Length {
  days: number;
  ms: number;
}

const DURATION = /^\+?P(?=T?\d)(?:\d{1,4}[WD]){0,2}(?:T(?:\d{1,7}[HMS]){1,3})?$/;

const epochOf = (time: string) => Date.parse(`${dayOf(time)}T${timeOf(time) ?? '00:00'}Z`);

/** Moves a day, a floating time or a time in UTC, and keeps its form. */
const shifted = (time: string, ms: number) =>
  new Date(epochOf(time) + ms).toISOString().slice(0, timeOf(time) ? 16 : 10) +
  (time.endsWith('Z') ? 'Z' : '');

/** Midnight at 11:00 UTC is far more often New Zealand's than American Samoa's. */
const FARTHEST_EAST_MS = 13 * 3_600_000;

/** An all-day series may name a day by its author's midnight, or by that day's last minute, written in UTC. */
export function authorsDay({ wall, zone }: Stamp): Due {
  if (zone !== 'UTC') return dayOf(wall);
  if (/:(?:14|29|44|59)$/.test(wall)) return addDays(authorsDay({ wall: shifted(wall, 60_000), zone }), -1);
  return dayOf(shifted(wall, FARTHEST_EAST_MS));
}

/** Reads the times of one calendar's events, with the zones that the calendar defines. */
export class EventTimes {
  private readonly readTime: ReturnType<typeof timeReader>;

  constructor(
    parts: Part[],
    private readonly ical: Library,
  ) {
    this.readTime = timeReader(parts, 'UTC', ical);
  }

  stamp(raw: string, property?: Property): Stamp {
    const tzid = property?.parameters.tzid;
    const time = this.readTime(raw.trim(), tzid);
    if (!time) throw new Unreadable('has a date that does not exist');
    const { written: wall, unknownZone } = time;
    if (/Z$/i.test(raw.trim())) return { wall, zone: 'UTC' };
    if (!timeOf(wall) || typeof tzid !== 'string') return { wall };
    return unknownZone === undefined ? { wall, zone: tzid } : { wall, zone: offsetIn(tzid), unknownZone };
  }

  stampIn(event: Part, name: string): Stamp | undefined {
    const property = propertyIn(event, name);
    return property && this.stamp(property.raw, property);
  }

  /** The same for every way of writing one time. */
  keyOf({ raw, parameters }: Property): string {
    return this.readTime(raw, parameters.tzid)?.due ?? raw;
  }

  /** The time in UTC if the stamp has a zone, and otherwise as it was written. */
  resolve({ wall, zone }: Stamp): string {
    return zone ? `${this.readTime(wall, zone)?.due}Z` : wall;
  }

  between(start: Stamp, end: Stamp): Length {
    const [from, to] = [this.resolve(start), this.resolve({ zone: start.zone, ...end })];
    const ms = start.zone ? epochOf(to) - epochOf(from) : epochOf(end.wall) - epochOf(start.wall);
    if (ms < 0) throw new Unreadable('ends before it starts');
    return { days: 0, ms };
  }

  duration(raw: string): Length {
    if (!DURATION.test(raw)) throw new Unreadable('has a length that Tend cannot read');
    const length = this.ical.Duration.fromString(raw);
    const days = length.weeks * 7 + length.days;
    return { days, ms: length.toSeconds() * 1000 - days * DAY_MS };
  }

  /** An event's first start and its length. */
  span(event: Part): { start: Stamp; length: Length } {
    // Outlook may write an all-day event from midnight to midnight in its author's zone, or the same in UTC.
    const allDay = propertyIn(event, 'x-microsoft-cdo-alldayevent')?.raw.toUpperCase() === 'TRUE';
    const [start, end] = ['dtstart', 'dtend'].map((name) => {
      const stamp = this.stampIn(event, name);
      const isMidnight = stamp && (stamp.zone === 'UTC' || timeOf(stamp.wall) === '00:00');
      return allDay && isMidnight ? { wall: authorsDay(stamp) } : stamp;
    });
    if (!start) throw new Unreadable('has no start');
    const duration = propertyIn(event, 'duration')?.raw.toUpperCase() ?? 'PT0S';
    return { start, length: end ? this.between(start, end) : this.duration(duration) };
  }

  end(start: Stamp, { days, ms }: Length): string {
    if (!timeOf(start.wall)) return shifted(start.wall, Math.max(DAY_MS, days * DAY_MS + ms));
    return shifted(this.resolve({ ...start, wall: shifted(start.wall, days * DAY_MS) }), ms);
  }
}
