import type ICAL from 'ical.js';
import { addDays, dayOf, daysBetween, dueOf, timeOf, type Day, type Due } from '../../../src-shared/time/day';
import { Unreadable, type EventTimes, type Stamp } from './event-times';

/** More than a century of days. Only a rule that counts its turns has to be followed from its start. */
const MOST_STEPS = 50_000;
const LONGEST_INTERVAL = 1000;
const cannotFollow = () => new Unreadable('repeats in a way that Tend cannot follow');

/** A daily or weekly rule looks the same after any whole number of its weeks, so those are skipped. */
function lateStart(start: Due, interval: number, from: Day): Due {
  const period = 7 * interval;
  const skipped = Math.max(0, Math.floor(daysBetween(start, from) / period) - 1) * period;
  return dueOf(addDays(dayOf(start), skipped), timeOf(start));
}

/** Whether a turn that the library gives is one by the standard too. */
function isRealTurn(turn: ICAL.Time, { freq, parts }: ICAL.Recur, start: ICAL.Time): boolean {
  // The library moves a yearly 29 February to 1 March, where the standard skips the year.
  if (freq === 'YEARLY' && Object.keys(parts).length === 0) return turn.day === start.day;
  if (!parts.BYSETPOS || !parts.BYMONTHDAY || parts.BYDAY) return true;
  // It also ignores BYSETPOS among days of the month. Outlook writes “the 30th” as the last of 28, 29 and 30.
  const length = turn.endOfMonth().day;
  const days = parts.BYMONTHDAY.map((day) => (day < 0 ? length + 1 + day : day))
    .filter((day) => day >= 1 && day <= length)
    .sort((a, b) => a - b);
  return parts.BYSETPOS.some((position) => days.at(position > 0 ? position - 1 : position) === turn.day);
}

/** The wall-clock starts that an RRULE gives on the days from `from` to `to`. */
export function ruleTurns(text: string, start: Stamp, from: Day, to: Day, times: EventTimes): Due[] {
  const { ical } = times;
  // The library would compare UNTIL, which is in UTC, with the wall clock. It is applied here instead.
  const parts = text.toUpperCase().split(';').filter(Boolean);
  const [until] = parts.filter((part) => part.startsWith('UNTIL=')).map((part) => times.stamp(part.slice(6)));
  if (start.wall > addDays(to, 1) || (until && until.wall < addDays(from, -1))) return [];
  const hasEnded = (wall: Due) => {
    if (!until) return false;
    if (!timeOf(until.wall)) return dayOf(wall) > until.wall;
    return (until.zone ? times.resolve({ ...start, wall }).slice(0, 16) : wall) > until.wall;
  };

  const rule = ical.Recur.fromString(parts.filter((part) => !part.startsWith('UNTIL=')).join(';'));
  const isShort = rule.freq === 'DAILY' || rule.freq === 'WEEKLY';
  const isLong = rule.freq === 'MONTHLY' || rule.freq === 'YEARLY';
  if (!(isShort || isLong) || rule.interval > LONGEST_INTERVAL || /RSCALE=(?!GREGORIAN)/i.test(text))
    throw cannotFollow();
  if (isShort && rule.parts.BYSETPOS) throw cannotFollow();
  const timeAt = (due: Due) => ical.Time.fromDateTimeString(`${dayOf(due)}T${timeOf(due) ?? '00:00'}:00`);
  const last = (rule.until = timeAt(`${to}T23:59`));
  const first = isShort && !rule.count ? lateStart(start.wall, rule.interval, from) : start.wall;

  let steps = 0;
  /** The library's own search never ends for a rule that nothing fits, such as 30 February. */
  class BoundedIterator extends ical.RecurIterator {
    override check_contracting_rules(): boolean {
      if (++steps > MOST_STEPS) throw cannotFollow();
      return this.last.compare(last) > 0 || super.check_contracting_rules();
    }
  }
  // The library would also count the turns that are not real.
  let left = rule.count ?? Infinity;
  rule.count = null;
  const dtstart = timeAt(first);
  const iterator = new BoundedIterator({ rule, dtstart });
  const turns: Due[] = [];
  for (let turn = iterator.next(); turn && left > 0; turn = iterator.next()) {
    if (!isRealTurn(turn, rule, dtstart)) continue;
    left--;
    const wall = turn.toString().slice(0, start.wall.length);
    if (wall >= from && !hasEnded(wall)) turns.push(wall);
  }
  return turns;
}
