import { addDays, dayOf, timeOf, type Day, type Due } from '../../../src-shared/time/day';
import { readStandardRule, turnsBetween } from '../../../src-shared/time/repeat-rule';
import { authorsDay, Unreadable, type EventTimes, type Stamp } from './event-times';

const UNITS_IN_A_DAY: Record<string, number> = { HOURLY: 24, MINUTELY: 1440, SECONDLY: 86_400 };

/** Some apps write 0 for no COUNT or INTERVAL, add spaces or parts of their own, or count whole days in smaller units. */
export function plainRule(written: string): string {
  const rule = written
    .toUpperCase()
    .replaceAll(' ', '')
    .split(';')
    .filter((part) => !/^(?:(?:COUNT|INTERVAL)=(?:0+|-\d+)$|X-|RSCALE=GREGORIAN$|SKIP=OMIT$)/.test(part))
    .join(';');
  const units = UNITS_IN_A_DAY[/FREQ=(\w+)/.exec(rule)?.[1] ?? ''] ?? NaN;
  const days = Number(/INTERVAL=(\d+)/.exec(rule)?.[1]) / units;
  if (!Number.isInteger(days)) return rule;
  return rule.replace(/FREQ=\w+/, 'FREQ=DAILY').replace(/INTERVAL=\d+/, `INTERVAL=${days}`);
}

const UNTIL = /UNTIL=([^;]*)/;

function endOf(rule: string, times: EventTimes): Stamp | undefined {
  const end = UNTIL.exec(plainRule(rule))?.[1];
  return end === undefined ? undefined : times.stamp(end);
}

/** Whether a start lies after the UNTIL of an RRULE. */
export function isPastEnd(rule: string, start: Stamp, times: EventTimes): boolean {
  const until = endOf(rule, times);
  if (!until) return false;
  if (!timeOf(start.wall) || !timeOf(until.wall)) return dayOf(start.wall) > authorsDay(until);
  return (until.zone ? times.resolve(start).slice(0, 16) : start.wall) > until.wall;
}

/** Birthdays are often written “yearly, on the 11th” with no month. That means the start's month, and not each one. */
function withStartMonth(rule: string, { wall }: Stamp): string {
  const lacksMonth = /FREQ=YEARLY/.test(rule) && rule.match(/BY\w+/g)?.join() === 'BYMONTHDAY';
  return lacksMonth ? `BYMONTH=${Number(wall.slice(5, 7))};${rule}` : rule;
}

/** The wall-clock starts that an RRULE gives on the days from `from` to `to`. */
export function ruleTurns(written: string, start: Stamp, from: Day, to: Day, times: EventTimes): Due[] {
  const text = withStartMonth(plainRule(written), start);
  const until = endOf(written, times);
  if (start.wall > addDays(to, 1) || (until && until.wall < addDays(from, -1))) return [];
  const hasEnded = (wall: Due) => until && isPastEnd(written, { ...start, wall }, times);

  const rule = readStandardRule(text.replace(UNTIL, ''));
  if (rule === 'sub-daily' || /RSCALE|SKIP/.test(text))
    throw new Unreadable('repeats in a way that Tend cannot follow');
  if (rule === 'unreadable') throw new Unreadable('has a repeat or a time that is not valid');
  return turnsBetween(rule.pattern, start.wall, from, to, rule.count).filter((wall) => !hasEnded(wall));
}
