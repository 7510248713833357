import type { MeetingDay } from '../../../src-shared/records/calendar';
import { plural } from '../../../src-shared/text';
import { formatTime } from '../../../src-shared/time/date-words';
import { dayOf, timeOf } from '../../../src-shared/time/day';
import { useNow } from '../../api/queries';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { ago } from '../../../src-shared/time/ago';
import { Link } from '../../ui/controls/link';
import { goTo } from '../../ui/place';
import { meetingHours, useMeetingDay } from './meeting-day';

const MOST_NAMED = 4;

/** The strip names only the next few meetings, so a click lists the day in full. */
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
  const left = found.meetings
    .filter(({ over }) => !over)
    .toSorted((a, b) => Number(a.allDay) - Number(b.allDay));
  if (left.length === 0) return null;
  return (
    <button
      type="button"
      className="meeting-strip"
      aria-haspopup="dialog"
      onClick={() => void showMeetings(found)}
    >
      {left.slice(0, MOST_NAMED).map(({ allDay, start, title }, at) => (
        <span key={at} className="meeting clip">
          <time>
            {allDay ? 'All day' : dayOf(start) < found.day ? 'Now' : formatTime(timeOf(start) ?? '')}
          </time>{' '}
          <bdi>{title}</bdi>{' '}
        </span>
      ))}
      {left.length > MOST_NAMED && <span>and {left.length - MOST_NAMED} more</span>}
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

/** The meetings that are left today, each with its hour. Once there are none, it takes no room. */
export function MeetingStrip() {
  const found = useMeetingDay();
  if (!found) return null;
  return (
    <div className="meetings">
      <Strip found={found} />
      <Doubts found={found} />
    </div>
  );
}
