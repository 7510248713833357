import type { Day, Due, Instant, Time } from '../time/day';

/** One turn of an event, as Tend stores it. */
export interface Occurrence {
  title: string;
  /** A day, a wall-clock time that belongs to no zone, or a time in UTC that ends in `Z`. */
  start: string;
  /** In the same form. It is the first day or minute after the event. */
  end: string;
  busy: boolean;
  /** The user is out of office. Only then does an all-day event take time. */
  away?: true;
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
