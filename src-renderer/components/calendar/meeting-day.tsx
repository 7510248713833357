import { TriangleAlert, Video } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Meeting, MeetingDay } from '../../../src-shared/records/calendar';
import { dayOf, timeOf, type Day, type Due } from '../../../src-shared/time/day';
import { lengthInWords, nextMeeting } from '../../../src-shared/rules/views/meetings';
import { useNow, useRead } from '../../api/queries';
import { openLink } from '../../ui/act';
import { ago } from '../../../src-shared/time/ago';
import { formatDue, formatTime } from '../../../src-shared/time/date-words';
import './calendar.css';

/** Null while there is no calendar. */
export function useMeetingDay(): MeetingDay | null {
  const found = useRead('calendar.day', {}).data;
  return found && found.calendars.length > 0 ? found : null;
}

export function meetingHours({ start, end }: Meeting, day: Day): string {
  const clock = (time: Due) => (dayOf(time) === day ? formatTime(timeOf(time) ?? '') : formatDue(time, day));
  return `${clock(start)} – ${clock(end)}`;
}

/** Such as “9:30 AM Standup”. One that has no start on that day is only named. */
export const meetingLabel = ({ title, start, allDay }: Meeting, day: Day): string =>
  allDay || dayOf(start) !== day ? title : `${formatTime(timeOf(start) ?? '')} ${title}`;

/** The part of Today's subtitle that follows the date. */
export function FreeTime() {
  const found = useMeetingDay();
  if (!found?.freeMinutes) return null;
  const { from, to } = found.workingHours;
  return (
    <span
      title={`Left of your working hours, ${formatTime(from)} – ${formatTime(to)}. Change them in Settings.`}
    >
      {` · ${lengthInWords(found.freeMinutes)} free until ${formatTime(to)}`}
    </span>
  );
}

/** For the popover's header. It shows its children when no meeting is left today. */
export function NextMeeting({ children }: { children: ReactNode }) {
  const now = useNow();
  const found = useMeetingDay();
  const meeting = found && nextMeeting(found.meetings);
  const failing = found?.calendars.find(({ problem }) => problem);
  const words = failing && `${failing.name} was last read ${ago(failing.readAt, now)}. ${failing.problem}`;
  const warning = words && (
    <span className="calendar-warning" role="img" aria-label={words} title={words}>
      <TriangleAlert />
    </span>
  );
  if (!meeting)
    return (
      <>
        {children}
        {warning}
      </>
    );
  const { title, link, startsInMinutes } = meeting;
  return (
    <span className="grow muted next-meeting" title={`${title}, ${meetingHours(meeting, found.day)}`}>
      <span className="clip">{title}</span>{' '}
      <span>{startsInMinutes > 0 ? `in ${lengthInWords(startsInMinutes)}` : 'now'}</span>
      {warning}
      {link && (
        <button type="button" aria-label={`Join ${title}`} title={link} onClick={() => openLink(link)}>
          <Video />
          Join
        </button>
      )}
    </span>
  );
}
