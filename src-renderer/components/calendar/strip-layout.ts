import type { Meeting, MeetingDay } from '../../../src-shared/records/calendar';
import type { Due } from '../../../src-shared/time/day';
import { minuteOn } from '../../../src-shared/rules/views/meetings';

/** A shorter meeting is drawn this long, so that it can be seen and clicked. */
const SHORTEST_MINUTES = 15;
const DAY_MINUTES = 24 * 60;

interface Block {
  meeting: Meeting;
  /** Meetings that overlap get lanes below the first. */
  lane: number;
  /** In per cent of the strip. */
  left: number;
  width: number;
}

/** The strip spans the working hours, widened to hold every meeting. `now` is null when outside it. */
export function stripLayout({ day, meetings, workingHours }: MeetingDay, now: Due) {
  const spans = meetings
    .filter(({ allDay }) => !allDay)
    .map((meeting) => {
      const from = Math.min(minuteOn(day, meeting.start), DAY_MINUTES - SHORTEST_MINUTES);
      return { meeting, from, to: Math.max(minuteOn(day, meeting.end), from + SHORTEST_MINUTES) };
    });
  const opens = minuteOn(day, `${day}T${workingHours.from}`);
  const closes = minuteOn(day, `${day}T${workingHours.to}`);
  const first = Math.min(opens, ...spans.map(({ from }) => from));
  const last = Math.max(closes > opens ? closes : DAY_MINUTES, ...spans.map(({ to }) => to));
  const percent = (minutes: number) => (100 * minutes) / (last - first);

  const laneEnds: number[] = [];
  const blocks = spans.map(({ meeting, from, to }): Block => {
    const open = laneEnds.findIndex((end) => end <= from);
    const lane = open < 0 ? laneEnds.length : open;
    laneEnds[lane] = to;
    return { meeting, lane, left: percent(from - first), width: percent(to - from) };
  });
  const minute = minuteOn(day, now);
  return {
    blocks,
    lanes: laneEnds.length,
    now: minute > first && minute < last ? percent(minute - first) : null,
  };
}
