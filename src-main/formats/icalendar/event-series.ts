import { addDays, DAY_MS, dayOf, timeOf, type Day } from '../../../src-shared/time/day';
import { propertyIn, type Part } from './parts';
import { authorsDay, Unreadable, type EventTimes, type Length, type Stamp } from './event-times';
import { ruleTurns } from './rule-turns';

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

/**
 * The turns of an event, which include all that touch the days from `from` to `to`. `replacements` are the
 * events with its UID and a RECURRENCE-ID. Each stands by itself, and removes the turn that it names.
 */
export function turnsOf(event: Part, replacements: Part[], from: Day, to: Day, times: EventTimes): Turn[] {
  const { start, length } = times.span(event);
  if (propertyIn(event, 'recurrence-id')) return [{ start, length }];
  if (propertyIn(event, 'exrule')) throw new Unreadable('repeats in a way that Tend cannot follow');

  const earliest = addDays(from, -length.days - Math.ceil(length.ms / DAY_MS));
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
