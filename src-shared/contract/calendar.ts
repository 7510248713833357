import * as z from 'zod';
import type { Day, Due, Instant, Time } from '../time/day';
import { read, task } from './define';
import * as field from './fields';

/** One turn of an event, as Tend stores it. */
export interface Occurrence {
  title: string;
  /** A day, a wall-clock time that belongs to no zone, or a time in UTC that ends in `Z`. */
  start: string;
  /** In the same form. It is the first day or minute after the event. */
  end: string;
  busy: boolean;
  link: string | null;
}

/** What Tend keeps of a calendar: the occurrences on the days from `from` to `to`. */
export interface CalendarCopy {
  name: string;
  from: Day;
  to: Day;
  occurrences: Occurrence[];
  /** How many events could not be read in full, with a sentence on each of the first few. */
  unread: { count: number; examples: string[] };
}

/** What any door is told about a calendar. It never holds the address. */
export interface CalendarStatus {
  id: string;
  name: string;
  /** Null for a subscription. */
  path: string | null;
  readAt: Instant;
  /** What stopped the latest read. It clears with the next that gets through. */
  problem: string | null;
  unread: CalendarCopy['unread'];
}

export interface Meeting {
  title: string;
  calendar: string;
  /** In the user's zone. An all-day event has its first and last day. */
  start: Due;
  end: Due;
  allDay: boolean;
  /** Whether it takes from the free time. */
  busy: boolean;
  link: string | null;
  /** Negative once it has started. */
  startsInMinutes: number;
  over: boolean;
}

export interface MeetingDay {
  day: Day;
  calendars: CalendarStatus[];
  meetings: Meeting[];
  workingHours: { from: Time; to: Time };
  /** What is left of the working hours. Null when there is no calendar, or a copy does not reach the day. */
  freeMinutes: number | null;
  /** The names of the calendars whose copy does not reach the day. */
  unknown: string[];
}

const name = () => z.string().trim().max(100).optional();
const day = () => z.iso.date();

export const calendarContract = {
  'calendar.list': read<CalendarStatus[]>()('user', field.nothing),
  'calendar.day': read<MeetingDay>()('anyone', () => z.strictObject({ day: day().optional() })),
  'calendar.subscribe': task<CalendarStatus>()('user', () =>
    z.strictObject({ address: z.string().trim().max(2000), name: name() }),
  ),
  'calendar.addFile': task<CalendarStatus>()('user', () =>
    z.strictObject({ path: z.string().min(1), name: name() }),
  ),
  'calendar.remove': task<CalendarStatus>()('user', () => z.strictObject({ id: z.string() })),
  'calendar.refresh': task<CalendarStatus[]>()('user', field.nothing),
  /** The slow half of a read. It is a command so that the app can run it in a worker. */
  'calendar.parse': task<CalendarCopy>()('app', () => z.strictObject({ base64: z.string(), today: day() })),
};
