import type { CalendarStatus, Meeting, MeetingDay } from '../../records/calendar';
import { plural } from '../../text';
import { dayOf, timeOf, type Day, type Due } from '../../time/day';
import { ago } from '../../time/ago';
import { dateName, formatDay, fullDue } from '../../time/date-words';
import type { Moment } from '../../time/moment';

/** A meeting that began this recently is still the one to join, even if another follows. */
const JOINING_MINUTES = 10;

/** `50 min`, `2 h` or `4 h 30`. */
export function lengthInWords(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  const rest = minutes % 60;
  return `${Math.floor(minutes / 60)} h${rest ? ` ${String(rest).padStart(2, '0')}` : ''}`;
}

/** The meeting to join next. One that is under way gives way when the next is about to start. */
export function nextMeeting(meetings: Meeting[]): Meeting | undefined {
  const left = meetings.filter(({ allDay, over, busy, link }) => !allDay && !over && (busy || link));
  const coming = left.find(({ startsInMinutes }) => startsInMinutes > -JOINING_MINUTES);
  if (coming && coming.startsInMinutes <= JOINING_MINUTES) return coming;
  return left.findLast(({ startsInMinutes, link }) => startsInMinutes <= 0 && link) ?? coming ?? left.at(-1);
}

export const unreadInWords = ({ unread: { count, examples } }: CalendarStatus): string =>
  `${plural(count, 'event')} could not be read in full. ${examples.join(' ')}`;

/** What the reader of a calendar's meetings should know about them. */
export const calendarWarnings = (calendar: CalendarStatus, now: Moment): string[] => [
  ...(calendar.problem
    ? [`${calendar.name}: ${calendar.problem} It was last read ${ago(calendar.readAt, now)}.`]
    : []),
  ...(calendar.unread.count > 0 ? [`${calendar.name}: ${unreadInWords(calendar)}`] : []),
];

export function meetingLine({ title, start, end, allDay, busy, link }: Meeting, day: Day): string {
  const clock = (time: Due) =>
    dayOf(time) === day ? timeOf(time) : `${timeOf(time)} (${dateName(time, 'short')})`;
  const when = allDay ? 'All day' : `${clock(start)}–${clock(end)}`;
  const showsAs = allDay ? busy && 'out of office' : !busy && 'free';
  return `${when.padEnd(11)}  ${[title, showsAs, link].filter(Boolean).join(' · ')}`;
}

const dayLines = ({ day, meetings, freeMinutes, workingHours, unknown }: MeetingDay, today: Day) => [
  formatDay(day, today),
  ...meetings.map((meeting) => meetingLine(meeting, day)),
  ...(meetings.length + unknown.length === 0 ? ['No meetings.'] : []),
  freeMinutes === null
    ? `Tend’s copy of ${unknown.join(', ')} does not reach ${fullDue(day)}.`
    : `${lengthInWords(freeMinutes)} free, of working hours ${workingHours.from}–${workingHours.to}.`,
];

/** Days as plain text, for the command line and assistants. */
export function meetingDayLines(days: MeetingDay[], now: Moment): string[] {
  const calendars = days[0]?.calendars ?? [];
  if (calendars.length === 0)
    return ['There is no calendar. Add one in Settings, or with: tend calendar add'];
  return [
    ...days.flatMap((day) => ['', ...dayLines(day, now.today)]).slice(1),
    ...calendars.flatMap((calendar) => calendarWarnings(calendar, now)),
  ];
}
