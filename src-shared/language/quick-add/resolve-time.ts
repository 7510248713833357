/** Settles which time of day is meant by "at 5" or "in the evening". */
import type { Time } from '../../time/day';
import { pad } from '../../time/calendar';
import { EARLY_WORDS, LATE_WORDS } from './neighbours';
import type { LineContext } from './part';
import { PERIOD_TIMES } from './vocabulary';
import type { TimeOfDay, When } from './when';

/** Without am or pm, 1 to 6 are in the afternoon. */
const FIRST_MORNING_HOUR = 7;
/** At night, 12 and the hours before this one come after midnight. */
const END_OF_NIGHT = 6;

function hourOf(clock: TimeOfDay, { date, period, repeat, zone }: When, { line, now }: LineContext): number {
  // Times in UTC are written on the 24-hour clock.
  if (!clock.open || (clock.open === 'minutes' && /^(?:UTC|[+-])/.test(zone ?? ''))) return clock.hour;
  const [early, late] = [clock.hour % 12, (clock.hour % 12) + 12];
  if (period === 'morning' || (period === 'night' && early < END_OF_NIGHT - 1)) return early;
  if (period && period !== 'day') return late;
  if (clock.hour === 12 || LATE_WORDS.test(line)) return late;
  if (EARLY_WORDS.test(line)) return early;
  if (early < FIRST_MORNING_HOUR) return late;

  const isAhead = (hour: number): boolean => `${now.today}T${pad(hour)}:${pad(clock.minute)}` > now.local;
  const today = !repeat && !zone && (date ? date.day === now.today : clock.open === 'hour');
  return today && !isAhead(early) && isAhead(late) ? late : early;
}

/** The times of day in order. There are none for a plain day, and several only for a repeat. */
export function timesOf(when: When, context: LineContext): Time[] {
  const { clock, otherClocks = [], period, partOfPeriod = 'usual' } = when;
  if (!clock) return period && period !== 'day' ? [PERIOD_TIMES[period][partOfPeriod]] : [];
  const times: Time[] = [];
  for (const each of [clock, ...otherClocks]) {
    const hour = hourOf(each, when, context);
    // In "at 8 and 8" the second is in the evening.
    const isLater = each.open && hour < 12 && times.some((time) => parseInt(time) >= hour);
    times.push(`${pad(isLater ? hour + 12 : hour)}:${pad(each.minute)}`);
  }
  return [...new Set(times)].sort();
}

/** "Friday night at 1" is on Saturday by the calendar. */
export const isAfterMidnight = ({ period }: When, time: Time | null): boolean =>
  (period === 'night' || period === 'evening') && time !== null && parseInt(time) < END_OF_NIGHT;
