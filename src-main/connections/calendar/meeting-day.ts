import type { Meeting, MeetingDay } from '../../../src-shared/records/calendar';
import { addDays, dayOf, timeOf, type Day } from '../../../src-shared/time/day';
import { instantOf, localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { readSettings } from '../../kernel/records/settings';
import { savedCalendars, savedCopy } from './saved-calendars';

interface Span {
  from: number;
  to: number;
}

/** A day or a floating time means the same on the clock wherever the user is. */
const epochIn = (zone: string, time: string): number =>
  Date.parse(time.endsWith('Z') ? time : instantOf(time, zone, '00:00'));

/** The whole minutes of a span that none of the busy ones covers. */
export function freeMinutes({ from, to }: Span, busy: Span[]): number {
  let free = 0;
  let reached = from;
  for (const span of busy.toSorted((a, b) => a.from - b.from)) {
    free += Math.max(0, Math.min(span.from, to) - reached);
    reached = Math.max(reached, span.to);
  }
  return Math.floor((free + Math.max(0, to - reached)) / 60_000);
}

/** The meetings of all calendars that touch a day, with the free time that they leave. */
export function meetingDay({ store, now }: Context, day: Day): MeetingDay {
  const at = (time: string) => epochIn(now.zone, time);
  const [dayStart, dayEnd] = [at(day), at(addDays(day, 1))];
  const [dayBefore, dayAfter] = [addDays(day, -1), addDays(day, 1)];
  const thisMinute = Date.parse(`${now.instant.slice(0, 16)}Z`);
  const calendars = savedCalendars(store);
  const unknown: string[] = [];
  const found = new Map<string, Span & { meeting: Meeting }>();

  for (const calendar of calendars) {
    const copy = savedCopy(store, calendar.id);
    if (!copy || day < copy.from || day > copy.to) unknown.push(calendar.name);
    for (const { title, start, end, busy, away = false, link } of copy?.occurrences ?? []) {
      if (dayOf(start) > dayAfter || dayOf(end) < dayBefore) continue;
      const [from, to] = [at(start), at(end)];
      if (from >= dayEnd || (to <= dayStart && from < dayStart)) continue;
      const allDay = timeOf(start) === null;
      // The same meeting is often in two calendars.
      const key = `${from} ${to} ${title}`;
      const same = found.get(key)?.meeting;
      const meeting = {
        title,
        calendar: same?.calendar ?? calendar.name,
        start: allDay ? start : localOf(from, now.zone),
        end: allDay ? addDays(end, -1) : localOf(to, now.zone),
        allDay,
        busy: same?.busy === true || (allDay ? away : busy),
        link: same?.link ?? link,
        startsInMinutes: (from - thisMinute) / 60_000,
        over: to <= thisMinute,
      };
      found.set(key, { from, to, meeting });
    }
  }

  const spans = [...found.values()].sort((a, b) => a.from - b.from || b.to - a.to);
  const { workingHours } = readSettings(store);
  const left = {
    from: Math.max(thisMinute, at(`${day}T${workingHours.from}`)),
    to: at(`${workingHours.to > workingHours.from ? day : dayAfter}T${workingHours.to}`),
  };
  const isKnown = calendars.length > 0 && unknown.length === 0;
  const busy = spans.filter(({ meeting }) => meeting.busy);
  return {
    day,
    calendars,
    meetings: spans.map(({ meeting }) => meeting),
    workingHours,
    freeMinutes: isKnown ? freeMinutes(left, busy) : null,
    unknown,
  };
}
