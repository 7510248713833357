// Expands a repeat into its occurrences. Every date here is on the repeat's own clock, which is that of
// its `zone` if it has one. `series.ts` translates to and from the user's clock.
import { monthOf } from './calendar';
import { addDays, dayOf, daysBetween, dueOf, timeOf, type Day, type Due, type Time } from './day';
import { LONGEST_RULE, readRule, turnsBetween, type Pattern, type Rule } from './repeat-rule';

export interface Repeat {
  /** An RFC 5545 RRULE value, such as `FREQ=WEEKLY;BYDAY=TU`. */
  rule: string;
  /** The first occurrence. It fixes the series' wall-clock time and its day of the month. */
  start: Due;
  /** Count the interval from the day of completion instead of from the schedule. */
  fromCompletion?: boolean;
  /** An IANA name or an offset such as `+02:00`, in which `rule`, `start` and `times` are meant. */
  zone?: string;
  /** Every time of day, for a repeat that comes several times on each of its days. */
  times?: Time[];
  /** Only every nth of the rule's days counts. An RRULE alone cannot say "every third working day". */
  step?: number;
  /** Each new occurrence is snoozed until this many days before it is due. */
  leadDays?: number;
}

export const LONGEST_LEAD_DAYS = 9999;

const PERIOD_DAYS = { YEARLY: 365, MONTHLY: 31, WEEKLY: 7, DAILY: 1 };
/** The calendar repeats after 28 years, so a pattern that has no day in that time has none at all. */
const CYCLE_DAYS = 28 * 366;
const LAST_DAY = '9999-12-31';

/** The standard's days, except that a date which a month lacks becomes that month's last day. */
function daysIn(pattern: Pattern, start: Day, from: Day, to: Day): Day[] {
  const { freq, byMonth, byMonthDay, byDay, bySetPos, byYearDay, byWeekNo } = pattern;
  const byDate = (freq === 'MONTHLY' || freq === 'YEARLY') && !(byDay || bySetPos || byYearDay || byWeekNo);
  const dates = byMonthDay ?? [Number(start.slice(8))];
  const latest = Math.max(...dates);
  // "30 February" names a day that never comes; "the 30th of each month" does not.
  const clamps = byDate && !dates.includes(-1) && (byMonth && byMonthDay ? latest === 29 : latest >= 29);
  if (!clamps) return turnsBetween(pattern, start, from, to);

  const months = byMonth ?? (freq === 'YEARLY' && !byMonthDay ? [monthOf(start)] : undefined);
  const withLastDays = { ...pattern, byMonth: months, byMonthDay: [...dates, -1] };
  return turnsBetween(withLastDays, start, from, to).filter((day) => Number(day.slice(8)) <= latest);
}

/** A series' days from `from` on. It asks for ever longer stretches, because most callers want only the first. */
function* daysFrom(pattern: Pattern, start: Day, from: Day): Generator<Day> {
  const period = PERIOD_DAYS[pattern.freq] * pattern.interval;
  const longest = Math.max(CYCLE_DAYS / 4, period * 7);
  let barrenDays = 0;
  for (let first = from, length = period; barrenDays < longest * 4; length = Math.min(length * 4, longest)) {
    const last = daysBetween(first, LAST_DAY) > length ? addDays(first, length) : LAST_DAY;
    const days = daysIn(pattern, start, first, last);
    yield* days;
    if (last === LAST_DAY) return;
    barrenDays = days.length > 0 ? 0 : barrenDays + length;
    first = addDays(last, 1);
  }
}

type Schedule = Pick<Repeat, 'start' | 'times' | 'step'>;

/** The first occurrence strictly after `after`, or the first of all. A bare day stands for the whole of that day. */
function search(rule: Rule, { start, times, step = 1 }: Schedule, after?: Due): Due | null {
  const dailyTimes = times?.toSorted() ?? [timeOf(start)];
  // Only a series that counts its days has to be followed from its start.
  const from = after && after > start && !rule.count && step === 1 ? after : start;
  let left = rule.count ?? Infinity;
  let daysSeen = 0;
  for (const day of daysFrom(rule.pattern, dayOf(start), dayOf(from))) {
    if (daysSeen++ % step !== 0) continue;
    for (const due of dailyTimes.map((time) => dueOf(day, time)).filter((each) => each >= start)) {
      if (left-- === 0 || (rule.until && due > rule.until)) return null;
      if (!after || due.slice(0, after.length) > after) return due;
    }
  }
  return null;
}

/**
 * The schedule's first occurrence strictly after `after`. A bare day stands for the whole of that day. For a
 * repeat from completion, `after` is when it was completed.
 */
export function nextOccurrence(repeat: Repeat, after: Due): Due | null {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return null;
  if (repeat.fromCompletion) return nextFromCompletion(repeat, dayOf(after), dayOf(after));
  return search(rule, repeat, after);
}

/**
 * The occurrence that follows a completion. `scheduled` is the day for which the completed one was set. COUNT
 * is left to the caller, which knows how many there have been.
 */
export function nextFromCompletion(repeat: Repeat, completed: Day, scheduled: Day): Due | null {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return null;
  const { pattern, until } = rule;
  const { freq, interval } = pattern;
  const time = repeat.times?.toSorted()[0] ?? timeOf(repeat.start);
  const firstAfter = (days: Pattern, start: Day, after: Day, end?: Due) =>
    search({ pattern: days, until: end }, { start: dueOf(start, time) }, after);

  if (repeat.step) {
    let due: Due | null = completed;
    for (let left = repeat.step; due && left > 0; left--)
      due = firstAfter(pattern, dayOf(due), dayOf(due), until);
    return due;
  }
  if (!/BY(?!HOUR|MINUTE|SECOND)/i.test(repeat.rule)) return firstAfter(pattern, completed, completed, until);

  // The rule names its days. "Every weekday" has no interval to wait out. Several weeks are waited in full.
  // Otherwise the named day nearest to the interval's end is taken, so that a day's delay costs no whole month.
  const intervalEnd = firstAfter({ freq, interval }, completed, completed);
  if (intervalEnd === null) return null;
  const hasInterval = interval > 1 || !/,/.test(repeat.rule) || pattern.bySetPos?.length === 1;
  const slack = freq === 'WEEKLY' && interval > 1 ? 0 : Math.floor(PERIOD_DAYS[freq] / 2);
  const waitedOut = hasInterval ? addDays(dayOf(intervalEnd), -slack - 1) : completed;
  return firstAfter(
    { ...pattern, interval: 1 },
    completed,
    waitedOut > scheduled ? waitedOut : scheduled,
    until,
  );
}

/** Where a new series would start: its first day on or after `from`, at the time of day of `from`. */
export function firstOccurrence(rule: string, from: Due): Due | null {
  const read = readRule(rule);
  if (typeof read === 'string') return null;
  // The interval counts from the first occurrence: "every other Tuesday" starts on the coming one.
  return search({ ...read, pattern: { ...read.pattern, interval: 1 } }, { start: from });
}

/** Why a rule cannot be used, or null when it can. */
export function repeatProblem(rule: string): string | null {
  const read = readRule(rule);
  const name = `The repeat rule "${rule.slice(0, LONGEST_RULE)}"`;
  if (read === 'unreadable') return `${name} cannot be read.`;
  if (read === 'sub-daily') return `${name} repeats more than once a day, which Tend does not support.`;
  const first = search({ pattern: { ...read.pattern, interval: 1 } }, { start: '2000-01-01' });
  return first ? null : `${name} never occurs.`;
}
