/** Turns the dates, times and repeats found in a line into one due date and one repeat. */
import { tzOffset } from '@date-fns/tz';
import { addDays, dayOf, dueOf, timeOf, type Day, type Due, type Time } from '../time/day';
import { localOf } from '../time/moment';
import { firstOccurrence, nextOccurrence, repeatProblem, type Repeat } from '../time/repeat';
import { pad } from './calendar';
import { EARLY_WORDS, LATE_WORDS } from './neighbours';
import type { TimeOfDay, LineContext, When } from './part';
import { PERIOD_TIMES } from './vocabulary';

export type Resolved = { due: Due; repeat: Repeat | null } | { problem: string };

/** Without am or pm, 1 to 6 are in the afternoon. */
const FIRST_MORNING_HOUR = 7;

function hourOf(clock: TimeOfDay, { date, period, repeat }: When, { line, now }: LineContext): number {
  if (!clock.open) return clock.hour;
  const [early, late] = [clock.hour % 12, (clock.hour % 12) + 12];
  if (period === 'morning') return early;
  if (period && period !== 'day') return late;
  if (clock.hour === 12 || LATE_WORDS.test(line)) return late;
  if (EARLY_WORDS.test(line)) return early;
  if (early < FIRST_MORNING_HOUR) return late;

  const isAhead = (hour: number): boolean => `${now.today}T${pad(hour)}:${pad(clock.minute)}` > now.local;
  const today = !repeat && (date ? date.day === now.today : clock.open === 'hour');
  return today && !isAhead(early) && isAhead(late) ? late : early;
}

function timeIn(when: When, context: LineContext): Time | null {
  if (when.clock) return `${pad(hourOf(when.clock, when, context))}:${pad(when.clock.minute)}`;
  return when.period && when.period !== 'day' ? PERIOD_TIMES[when.period] : null;
}

/** A day and time as the user's own clock shows them, when they were given for another zone. */
function localised(day: Day, time: Time | null, { clock }: When, { now }: LineContext): Due {
  if (!clock?.zone) return dueOf(day, time);
  const { zone } = clock;
  const wall = Date.parse(`${day}T${time}:00Z`);
  const instantBy = (guess: number): number => wall - tzOffset(zone, new Date(guess)) * 60_000;
  return localOf(instantBy(instantBy(wall)), now.zone);
}

function once(when: When, time: Time | null, context: LineContext): Due {
  const { today, local } = context.now;
  const dueToday = localised(today, time, when, context);
  const aheadToday = time !== null && dueToday > local;
  if (!when.date && (time === null || aheadToday)) return dueToday;
  if (!when.date) {
    // In a day that runs past midnight, some of tomorrow's times have gone by too.
    const tomorrow = localised(addDays(today, 1), time, when, context);
    return tomorrow > local ? tomorrow : localised(addDays(today, 2), time, when, context);
  }
  if (when.date.orToday && aheadToday) return dueToday;
  // "tonight" typed at 22:00 is not already overdue.
  if (!when.clock && when.date.day === today && !aheadToday) return today;
  return localised(when.date.day, time, when, context);
}

function series(
  when: When,
  pattern: NonNullable<When['repeat']>,
  time: Time | null,
  context: LineContext,
): Resolved {
  const { today, local } = context.now;
  const { date, ending } = when;
  let { rule } = pattern;
  if (date?.dayOfMonth && /^FREQ=MONTHLY(?:;INTERVAL=\d+)?$/.test(rule))
    rule += `;BYMONTHDAY=${date.dayOfMonth}`;

  const ownTime = timeOf(localised(date?.day ?? today, time, when, context));
  let start = firstOccurrence(rule, dueOf(date?.day ?? today, ownTime));
  if (start && ownTime && start <= local && dayOf(start) === today) {
    // "every month on the 10th at 9am", typed later that day, must not slip to the 11th.
    if (date && !rule.includes('BY') && !rule.startsWith('FREQ=DAILY')) {
      start = nextOccurrence({ rule, start }, local);
    } else start = firstOccurrence(rule, dueOf(addDays(today, 1), ownTime));
  }
  if (!start) return { problem: repeatProblem(rule) ?? 'This repeat never occurs.' };

  if (ending && 'count' in ending) rule += `;COUNT=${ending.count}`;
  else if (ending) {
    const until = 'until' in ending ? ending.until : addDays(dayOf(start), ending.days - 1);
    if (until < dayOf(start)) return { problem: `This repeat ends on ${until}, before it first occurs.` };
    rule += `;UNTIL=${until.replaceAll('-', '')}`;
  }
  const problem = repeatProblem(rule);
  if (problem) return { problem };
  return { due: start, repeat: { rule, start, ...(pattern.fromCompletion && { fromCompletion: true }) } };
}

export function resolve(when: When, context: LineContext): Resolved {
  if (when.date?.impossible) return { problem: `${when.date.impossible} is not a date that exists.` };
  const time = timeIn(when, context);
  return when.repeat
    ? series(when, when.repeat, time, context)
    : { due: once(when, time, context), repeat: null };
}
