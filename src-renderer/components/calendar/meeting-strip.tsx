import type { CSSProperties } from 'react';
import type { MeetingDay } from '../../../src-shared/records/calendar';
import { plural } from '../../../src-shared/text';
import { useNow } from '../../api/queries';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { ago } from '../../ui/format';
import { Link } from '../../ui/controls/link';
import { goTo } from '../../ui/place';
import { meetingHours, useMeetingDay } from './meeting-day';
import { stripLayout } from './strip-layout';

/** The strip has no room for long titles, so a click lists the day in full. */
const showMeetings = ({ day, meetings }: MeetingDay) =>
  ask(() => (
    <Sheet title="Today’s meetings">
      <ul className="meeting-list">
        {meetings.map((meeting, at) => (
          <li key={at} className={meeting.over ? 'muted' : undefined}>
            <span className="muted">{meeting.allDay ? 'All day' : meetingHours(meeting, day)}</span>
            <span>{meeting.title}</span>
            <span>{meeting.link && <Link url={meeting.link}>Join</Link>}</span>
          </li>
        ))}
      </ul>
      <SheetButtons cancel="Close" />
    </Sheet>
  ));

function Strip({ found }: { found: MeetingDay }) {
  const { blocks, lanes, now } = stripLayout(found, useNow().local);
  if (blocks.length === 0) return null;
  return (
    <button
      type="button"
      className="meeting-strip"
      style={{ '--lanes': lanes } as CSSProperties}
      aria-haspopup="dialog"
      onClick={() => void showMeetings(found)}
    >
      {blocks.map(({ meeting, lane, left, width }, at) => (
        <span
          key={at}
          className="meeting clip"
          data-over={meeting.over}
          data-busy={meeting.busy}
          style={{ '--lane': lane, left: `${left}%`, width: `${width}%` } as CSSProperties}
          title={`${meeting.title}, ${meetingHours(meeting, found.day)}`}
        >
          {meeting.title}{' '}
        </span>
      ))}
      {now !== null && <span className="meeting-now" style={{ left: `${now}%` }} />}
    </button>
  );
}

/** Why the day may be incomplete. Each note leads to Settings. */
function Doubts({ found: { calendars, unknown } }: { found: MeetingDay }) {
  const now = useNow();
  return calendars.map(({ id, name, problem, readAt, unread }) => {
    const isOld = problem !== null || unknown.includes(name);
    if (!isOld && unread.count === 0) return null;
    return (
      <button
        key={id}
        type="button"
        data-broken={problem !== null}
        onClick={() => goTo('settings', 'Calendars')}
      >
        {isOld
          ? `${name} was last read ${ago(readAt, now)}. ${problem ?? ''}`
          : `${name}: ${plural(unread.count, 'event')} could not be read in full`}
      </button>
    );
  });
}

/** The day's meetings on a line of time. On a day without any, it takes no room. */
export function MeetingStrip() {
  const found = useMeetingDay();
  if (!found) return null;
  const allDay = found.meetings.filter((meeting) => meeting.allDay).map(({ title }) => title);
  return (
    <div className="meetings">
      <Strip found={found} />
      {allDay.length > 0 && (
        <button type="button" className="clip" onClick={() => void showMeetings(found)}>
          All day: {allDay.join(' · ')}
        </button>
      )}
      <Doubts found={found} />
    </div>
  );
}
