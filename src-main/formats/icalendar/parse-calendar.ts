import ical from 'ical.js';
import type { CalendarCopy, Occurrence } from '../../../src-shared/records/calendar';
import { AppError } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { shorten } from '../../../src-shared/text';
import { addDays, type Day } from '../../../src-shared/time/day';
import { textOfFile } from '../../platform/text-file';
import { withWholeCharacters } from '../common/icalendar-folds';
import { isAlarmEvent } from './alarm-event';
import { propertyIn, readParts, type Part } from './parts';
import { isCancelled, isDeclined, isFree, isOutOfOffice, textIn, titleOf } from './event-details';
import { linkOf } from './call-link';
import { EventTimes, Unreadable } from './event-times';
import { endsBefore, strikesOut, turnsOf } from './event-series';

const DAYS_BACK = 7;
const DAYS_AHEAD = 35;
/** An event's own zone may be up to 26 hours from the user's. */
const ZONE_MARGIN_DAYS = 2;
const EXAMPLES = 5;

const isReplacement = (event: Part) => propertyIn(event, 'recurrence-id') !== undefined;
const sequenceOf = (event: Part) => Number(textIn(event, 'sequence')) || 0;

/** A calendar may hold several revisions of an event. Those with the highest SEQUENCE count. */
function latestRevisions(events: Part[], times: EventTimes): Part[] {
  const byTurn = Map.groupBy(events, (event) => {
    const turn = propertyIn(event, 'recurrence-id');
    return turn && times.keyOf(turn);
  });
  return [...byTurn.values()].flatMap((revisions) => {
    const latest = revisions.reduce((highest, event) => Math.max(highest, sequenceOf(event)), -Infinity);
    return revisions.filter((event) => sequenceOf(event) === latest);
  });
}

/** The events that still take place, each with its series' own events and those that replace some of its turns. */
function* liveEvents(
  parts: Part[],
  calendarName: string,
  times: EventTimes,
): Generator<[Part, Part[], Part[]]> {
  // The alarms that Tend writes for a phone are no meetings.
  const events = parts.filter((part) => part.name === 'VEVENT' && !isAlarmEvent(part));
  for (const revisions of Map.groupBy(events, (event) => textIn(event, 'uid') || event).values()) {
    const series = latestRevisions(revisions, times);
    const replacements = series.filter(isReplacement);
    const originals = series.filter((event) => !isReplacement(event));
    if (originals.length > 0 && originals.every(isCancelled)) continue;
    for (const event of series)
      if (!isCancelled(event) && !isDeclined(event, calendarName)) yield [event, originals, replacements];
  }
}

/** Works out the meetings of the weeks around `today`. An event that cannot be read spoils no other. */
export async function parseCalendar(bytes: Buffer, today: Day): Promise<CalendarCopy> {
  const text = await textOfFile('The calendar', withWholeCharacters(bytes));
  if (text.trim() === '') throw new AppError('bad-input', 'This is not an ICS calendar: it is empty.');
  if (!/^\s*BEGIN:VCALENDAR/i.test(text))
    throw new AppError('bad-input', 'This is not an ICS calendar: it does not start with BEGIN:VCALENDAR.');
  const parts = readParts({ name: 'The calendar', text }, ical);
  const name = shorten(parts[0] ? textIn(parts[0], 'x-wr-calname') : '', 100);
  const times = new EventTimes(parts, ical);
  const [from, to] = [addDays(today, -DAYS_BACK), addDays(today, DAYS_AHEAD)];
  const [first, last] = [addDays(from, -ZONE_MARGIN_DAYS), addDays(to, ZONE_MARGIN_DAYS)];
  const occurrences: Occurrence[] = [];
  const unread: string[] = [];

  // A saved notice of cancellation describes the meeting that is off, and need not give it a STATUS.
  const isNotice = parts[0] && /^CANCEL$/i.test(textIn(parts[0], 'method'));
  for (const [event, originals, replacements] of isNotice ? [] : liveEvents(parts, name, times)) {
    const title = titleOf(event);
    try {
      // A moved turn that was deleted afterwards may stay in the file. One that is newer than its series stands.
      const deletes = (series: Part) =>
        (sequenceOf(series) >= sequenceOf(event) && strikesOut(series, event, times)) ||
        (sequenceOf(series) > sequenceOf(event) && endsBefore(series, event, times));
      if (isReplacement(event) && originals.some(deletes)) continue;
      const spans = turnsOf(event, { originals, replacements }, first, last, times)
        .map(({ start, length }) => ({ start: times.resolve(start), end: times.end(start, length) }))
        .filter(({ start, end }) => end >= first && start <= last);
      const doubt = doubtAbout(event, spans.length > 0, times);
      if (doubt) unread.push(`“${title}” ${doubt}.`);
      if (spans.length === 0) continue;
      const away = isOutOfOffice(event) || undefined;
      const details = { title, busy: !isFree(event), away, link: linkOf(event) };
      for (const span of spans) occurrences.push({ ...details, ...span });
    } catch (error) {
      // The library throws a plain error for a rule that takes too many steps.
      const cause = error instanceof Unreadable ? error.message : 'repeats in a way that Tend cannot follow';
      unread.push(`“${title}” ${cause}, so it is left out.`);
    }
    if (occurrences.length > LIMITS.meetings) {
      const limit = LIMITS.meetings.toLocaleString('en');
      throw new AppError('bad-input', `The calendar is over the limit of ${limit} meetings in six weeks.`);
    }
  }
  const examples = unread.slice(0, EXAMPLES);
  return { name, from, to, occurrences, unread: { count: unread.length, examples } };
}

/** Why an event that Tend could place may still be wrong. */
function doubtAbout(event: Part, isShown: boolean, times: EventTimes): string | undefined {
  if (!isShown) return undefined;
  const { zone, unknownZone } = times.stampIn(event, 'dtstart') ?? {};
  const shown = zone ? `at UTC${zone} all year` : 'as local time';
  if (unknownZone)
    return `is in the unknown time zone “${shorten(unknownZone, 60)}”, so it is shown ${shown}`;
  return event.properties.some(({ name }) => name === '') ? 'has a line that Tend cannot read' : undefined;
}
