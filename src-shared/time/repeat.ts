// Expands a repeat into its occurrences. Every date here is on the repeat's own clock, which is that of
// its `zone` if it has one. `series.ts` translates to and from the user's clock.
import { RRule, type Options } from 'rrule';
import { addDays, dayOf, daysBetween, dueOf, timeOf, type Day, type Due, type Time } from './day';
import { LONGEST_RULE, many, readRule, type Rule } from './repeat-rule';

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

// The library only ever sees days on the UTC calendar. The wall-clock time is put back afterwards,
// so no zone or clock change can move an occurrence.
const dateOf = (day: Day): Date => new Date(`${day}T00:00:00Z`);
const dayAt = (date: Date): Day => date.toISOString().slice(0, 10);

/** The library's rule for a series, and a test for the days it yields that are really wanted. */
function expand(pattern: Partial<Options>, start: Day): { rule: RRule; wanted: (day: Day) => boolean } {
  const options = { ...pattern, dtstart: dateOf(start) };
  const byDate =
    (options.freq === RRule.MONTHLY || options.freq === RRule.YEARLY) &&
    !(options.byweekday || options.bysetpos || options.byyearday || options.byweekno);
  const dates = many(options.bymonthday ?? Number(start.slice(8)));
  const latest = Math.max(...dates);
  // "30 February" names a day that never comes; "the 30th of each month" does not.
  const clamps = byDate && (options.bymonth && options.bymonthday ? latest === 29 : latest >= 29);
  if (!clamps) return { rule: new RRule(options, true), wanted: () => true };

  if (options.freq === RRule.YEARLY && !options.bymonthday) options.bymonth ??= Number(start.slice(5, 7));
  return {
    rule: new RRule({ ...options, bymonthday: [...dates, -1] }, true),
    wanted(day) {
      const date = Number(day.slice(8));
      return !addDays(day, 1).endsWith('-01') || dates.includes(-1) || date <= latest;
    },
  };
}

/**
 * The library searches for a match until the year 9999. Asking in a year close to that, with the
 * same calendar, bounds the search while still covering a whole 28-year cycle of calendars.
 */
function everOccurs(pattern: Partial<Options>, start: Day): boolean {
  const year = 9944 + ((((Number(start.slice(0, 4)) - 1944) % 28) + 28) % 28);
  return expand(pattern, `${year}${start.slice(4)}`).rule.all((_, found) => found < 1).length > 0;
}

type Schedule = Pick<Repeat, 'start' | 'times' | 'step'>;

function search(
  rule: Rule,
  { start, times, step = 1 }: Schedule,
  accepts: (due: Due) => boolean,
): Due | null {
  if (!everOccurs(rule.pattern, dayOf(start))) return null;
  const { rule: series, wanted } = expand(rule.pattern, dayOf(start));
  const dailyTimes = times?.toSorted() ?? [timeOf(start)];
  let left = rule.count ?? Infinity;
  let daysSeen = 0;
  let found: Due | null = null;
  series.all((date) => {
    const day = dayAt(date);
    if (!wanted(day) || daysSeen++ % step !== 0) return true;
    for (const due of dailyTimes.map((time) => dueOf(day, time)).filter((each) => each >= start)) {
      if (rule.until && due > rule.until) return false;
      if (accepts(due)) found = due;
      if (found !== null || --left === 0) return false;
    }
    return true;
  });
  return found;
}

/** Skips whole periods of an endless daily or weekly series, so that an old series is as quick as a new one. */
function startNear(rule: Rule, { start, step }: Repeat, target: Due): Due {
  const { freq, interval = 1 } = rule.pattern;
  if (rule.count !== null || step || (freq !== RRule.DAILY && freq !== RRule.WEEKLY)) return start;
  const period = interval * (freq === RRule.WEEKLY ? 7 : 1);
  const skipped = Math.max(0, Math.floor(daysBetween(start, target) / period) - 1);
  return dueOf(addDays(dayOf(start), skipped * period), timeOf(start));
}

/**
 * The schedule's first occurrence strictly after `after`. A bare day stands for the whole of that day. For a
 * repeat from completion, `after` is when it was completed.
 */
export function nextOccurrence(repeat: Repeat, after: Due): Due | null {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return null;
  if (repeat.fromCompletion) return nextFromCompletion(repeat, dayOf(after), dayOf(after));
  const accepts = (due: Due) => (timeOf(after) === null ? dayOf(due) > after : due > after);
  return search(rule, { ...repeat, start: startNear(rule, repeat, after) }, accepts);
}

/** Half of a year, a month, a week and a day, in the order of the library's frequencies. */
const HALF_PERIOD_DAYS = [182, 15, 3, 0];

/**
 * The occurrence that follows a completion. `scheduled` is the day for which the completed one was set. COUNT
 * is left to the caller, which knows how many there have been.
 */
export function nextFromCompletion(repeat: Repeat, completed: Day, scheduled: Day): Due | null {
  const rule = readRule(repeat.rule);
  if (typeof rule === 'string') return null;
  const { pattern, until } = rule;
  const { freq = RRule.DAILY, interval = 1 } = pattern;
  const time = repeat.times?.toSorted()[0] ?? timeOf(repeat.start);
  const firstAfter = (days: Partial<Options>, start: Day, after: Day, end: Due | null) =>
    search(
      { pattern: days, count: null, until: end },
      { start: dueOf(start, time) },
      (due) => dayOf(due) > after,
    );

  if (repeat.step) {
    let due: Due | null = completed;
    for (let left = repeat.step; due && left > 0; left--)
      due = firstAfter(pattern, dayOf(due), dayOf(due), until);
    return due;
  }
  if (!/BY(?!HOUR|MINUTE|SECOND)/i.test(repeat.rule)) return firstAfter(pattern, completed, completed, until);

  // The rule names its days. "Every weekday" has no interval to wait out. Several weeks are waited in full.
  // Otherwise the named day nearest to the interval's end is taken, so that a day's delay costs no whole month.
  const intervalEnd = firstAfter({ freq, interval }, completed, completed, null);
  if (intervalEnd === null) return null;
  const hasInterval = interval > 1 || !/,/.test(repeat.rule) || many(pattern.bysetpos).length === 1;
  const slack = freq === RRule.WEEKLY && interval > 1 ? 0 : (HALF_PERIOD_DAYS[freq] ?? 0);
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
  return search({ ...read, pattern: { ...read.pattern, interval: 1 } }, { start: from }, () => true);
}

/** Why a rule cannot be used, or null when it can. */
export function repeatProblem(rule: string): string | null {
  const read = readRule(rule);
  const name = `The repeat rule "${rule.slice(0, LONGEST_RULE)}"`;
  if (read === 'unreadable') return `${name} cannot be read.`;
  if (read === 'sub-daily') return `${name} repeats more than once a day, which Tend does not support.`;
  return everOccurs({ ...read.pattern, interval: 1 }, '2000-01-01') ? null : `${name} never occurs.`;
}
