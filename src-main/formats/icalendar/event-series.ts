import { addDays, DAY_MS, dayOf, daysBetween, timeOf, type Day } from '../../../src-shared/time/day';
import { propertyIn, type Part } from './parts';
import { authorsDay, Unreadable, type EventTimes, type Length, type Stamp } from './event-times';
import { isPastEnd, ruleTurns } from './rule-turns';

export interface Turn {
  start: Stamp;
  length: Length;
}

const named = (event: Part, name: string) =>
  event.properties.filter((each) => each.name === name && each.raw);

/** The values of a property that may come several times, each with a list. */
const valuesIn = (event: Part, name: string) =>
  named(event, name).flatMap((property) => property.raw.split(',').map((raw) => ({ raw, property })));

/** The day, wall-clock time or time in UTC by which an EXDATE or a RECURRENCE-ID names a turn. */
function turnNamed(stamp: Stamp, first: Stamp, times: EventTimes): string {
  const [day, time] = [dayOf(stamp.wall), timeOf(stamp.wall)];
  if (!timeOf(first.wall)) return authorsDay(stamp);
  // Some Exchange servers name a turn by the midnight of its day.
  if (time === '00:00' && stamp.zone === first.zone && timeOf(first.wall) !== '00:00') return day;
  return first.zone ? times.resolve(stamp) : stamp.wall;
}

/** Whether a series has struck out, with an EXDATE, the turn that `replacement` stands for. */
export function strikesOut(series: Part, replacement: Part, times: EventTimes): boolean {
  const struck = valuesIn(series, 'exdate');
  const turn = times.stampIn(replacement, 'recurrence-id');
  if (!turn || struck.length === 0) return false;
  const { start } = times.span(series);
  const names = [dayOf(turn.wall), turnNamed(turn, start, times)].slice(timeOf(start.wall) ? 0 : 1);
  return struck.some(({ raw, property }) =>
    names.includes(turnNamed(times.stamp(raw, property), start, times)),
  );
}

/** Whether a series was cut short, with an UNTIL, before the turn that `replacement` stands for. */
export function endsBefore(series: Part, replacement: Part, times: EventTimes): boolean {
  const turn = times.stampIn(replacement, 'recurrence-id');
  const rules = named(series, 'rrule');
  if (!turn || rules.length === 0 || propertyIn(series, 'rdate')) return false;
  const wall = propertyIn(series, 'dtstart')?.raw.includes('T') ? turn.wall : authorsDay(turn);
  return rules.every(({ raw }) => isPastEnd(raw, { ...turn, wall }, times));
}

/** The events that share a UID. A replacement has a RECURRENCE-ID, and removes the turn that it names. */
interface Series {
  originals: Part[];
  replacements: Part[];
}

/** The turns of an event, which include all that touch the days from `from` to `to`. */
export function turnsOf(
  event: Part,
  { originals, replacements }: Series,
  from: Day,
  to: Day,
  times: EventTimes,
): Turn[] {
  // A replacement with a RANGE takes over the later turns too, until the next such one.
  const takeovers = replacements
    .filter((each) => /^THISANDFUTURE$/i.test(String(propertyIn(each, 'recurrence-id')?.parameters.range)))
    .flatMap((owner) => {
      const since = times.stampIn(owner, 'recurrence-id');
      return since ? { owner, since, at: times.resolve(since) } : [];
    })
    .sort((a, b) => a.at.localeCompare(b.at));
  const ownerOf = ({ start }: Turn) => takeovers.findLast(({ at }) => at <= times.resolve(start))?.owner;
  if (!propertyIn(event, 'recurrence-id'))
    return turnsByRules(event, replacements, from, to, times).filter((turn) => !ownerOf(turn));

  const { start, length } = times.span(event);
  const since = takeovers.find(({ owner }) => owner === event)?.since;
  if (!since) return [{ start, length }];
  const back = daysBetween(start.wall, since.wall);
  const later = originals
    .flatMap((each) =>
      turnsByRules(each, replacements, addDays(from, back - daysIn(length)), addDays(to, back), times),
    )
    .filter((turn) => ownerOf(turn) === event)
    .map((turn) => addDays(dayOf(start.wall), Math.round(times.between(since, turn.start).ms / DAY_MS)))
    .map((day) => day + start.wall.slice(day.length));
  return [start.wall, ...later].map((wall) => ({ start: { ...start, wall }, length }));
}

const daysIn = ({ days, ms }: Length) => days + Math.ceil(ms / DAY_MS);

/** The turns that an event's own rules and dates give, without those that are struck out or replaced. */
function turnsByRules(event: Part, replacements: Part[], from: Day, to: Day, times: EventTimes): Turn[] {
  const { start, length } = times.span(event);
  if (propertyIn(event, 'exrule')) throw new Unreadable('repeats in a way that Tend cannot follow');

  const earliest = addDays(from, -daysIn(length));
  const byRule = named(event, 'rrule').flatMap(({ raw }) => ruleTurns(raw, start, earliest, to, times));
  const added = valuesIn(event, 'rdate').map(({ raw, property }): Turn => {
    const [begins = '', ends] = raw.split('/');
    const stamp = times.stamp(begins, property);
    const time = timeOf(start.wall);
    if (!time) return { start: { wall: dayOf(stamp.wall) }, length };
    if (!timeOf(stamp.wall)) return { start: { ...start, wall: `${stamp.wall}T${time}` }, length };
    if (!ends) return { start: stamp, length };
    const own = ends.includes('P') ? times.duration(ends) : times.between(stamp, times.stamp(ends, property));
    return { start: stamp, length: own };
  });
  const removed = new Set(
    [...valuesIn(event, 'exdate'), ...replacements.flatMap((each) => valuesIn(each, 'recurrence-id'))].map(
      ({ raw, property }) => turnNamed(times.stamp(raw, property), start, times),
    ),
  );
  const isRemoved = (stamp: Stamp) =>
    [dayOf(stamp.wall), stamp.wall, times.resolve(stamp)].some((name) => removed.has(name));
  return [...new Set([start.wall, ...byRule])]
    .map((wall) => ({ start: { ...start, wall }, length }))
    .concat(added)
    .filter((turn) => !isRemoved(turn.start));
}
