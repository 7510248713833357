// The rules for anything that repeats. The series is the schedule, and the occurrence is the one turn of it
// that the record stands for now. The user may move its due date, which leaves the series as it is.
import { addDays, dayOf, timeOf, type Day, type Due } from './day';
import { convertZone, hasCome, momentAt, type Moment } from './moment';
import { nextFromCompletion, nextOccurrence, type Repeat } from './repeat';
import { readRule } from './repeat-rule';

export interface Occurrence {
  /** When the schedule put it, on the repeat's own clock. */
  scheduled: Due;
  /** The user has given it another due date. */
  moved: boolean;
  /** How many were completed or skipped before it. It ends a repeat from completion that has a COUNT. */
  passed: number;
  /** The days of those that were completed or skipped before their day ended. A new schedule leaves them out. */
  passedEarly?: Day[];
}

/** What a record takes on when its series moves on. */
export interface NextTurn {
  due: Due;
  occurrence: Occurrence;
  snoozedUntil: Day | null;
}

/** An occurrence's date on the clock of the user, who is in `zone`. */
export const dueIn = (repeat: Repeat, scheduled: Due, zone: string): Due =>
  convertZone(scheduled, repeat.zone ?? zone, zone);

const scheduleOf = (repeat: Repeat): Repeat => ({ ...repeat, fromCompletion: false });

/** How many occurrences a repeat from completion has in all. A schedule counts its own. */
function countFromCompletion(repeat: Repeat): number | null {
  const rule = readRule(repeat.rule);
  return repeat.fromCompletion && typeof rule !== 'string' ? (rule.count ?? null) : null;
}

/** The occurrence that a due date stands for, when nothing says that it was moved. */
export function occurrenceAt(repeat: Repeat, due: Due, zone: string): Occurrence {
  const scheduled = convertZone(due, zone, repeat.zone ?? zone);
  let passed = 0;
  let earlier = countFromCompletion(repeat) === null ? null : repeat.start;
  for (; earlier !== null && dayOf(earlier) < dayOf(scheduled); passed++)
    earlier = nextOccurrence(scheduleOf(repeat), earlier);
  return { scheduled, moved: false, passed };
}

/** Whether the schedule has an occurrence on the day of this due date. */
export function fallsOnSchedule(repeat: Repeat, due: Due, zone: string): boolean {
  const day = dayOf(convertZone(due, zone, repeat.zone ?? zone));
  return nextOccurrence(scheduleOf(repeat), addDays(day, -1))?.startsWith(day) ?? false;
}

/** An occurrence of the schedule, or else the first after it that has not been completed or skipped already. */
export function firstUnpassed(repeat: Repeat, from: Due | null, passedEarly: Day[] = []): Due | null {
  const isPassed = (due: Due) => {
    const earlierThatDay = repeat.times?.filter((time) => time < (timeOf(due) ?? '')).length ?? 0;
    return earlierThatDay < passedEarly.filter((day) => day === dayOf(due)).length;
  };
  let next = from;
  while (next !== null && isPassed(next))
    next = nextOccurrence(scheduleOf(repeat), repeat.times ? next : dayOf(next));
  return next;
}

/** Occurrences of days that have ended are passed over, but today's is kept. */
function nextOnSchedule(repeat: Repeat, scheduled: Due, now: Moment): Due | null {
  let next = nextOccurrence(repeat, repeat.times ? scheduled : dayOf(scheduled));
  // Another zone's calendar is at most two days from the user's.
  const longPast = addDays(now.today, -3);
  if (next !== null && dayOf(next) <= longPast) next = nextOccurrence(repeat, longPast);
  while (next !== null && dayOf(dueIn(repeat, next, now.zone)) < now.today)
    next = nextOccurrence(repeat, next);
  return next;
}

function nextByInterval(
  repeat: Repeat,
  scheduled: Due,
  now: Moment,
  how: 'completed' | 'skipped',
): Due | null {
  const today = repeat.zone ? momentAt(now.instant, repeat.zone).today : now.today;
  const day = dayOf(scheduled);
  const laterTime = repeat.times?.toSorted().find((time) => time > (timeOf(scheduled) ?? ''));
  if (laterTime && day >= today) return `${day}T${laterTime}`;
  // Nothing was done when one is skipped, so the interval counts from its own day if that is still ahead.
  return nextFromCompletion(repeat, how === 'skipped' && day > today ? day : today, day);
}

/** Where a series stands once its occurrence is completed or skipped. It is null when that was the last. */
export function nextTurn(
  repeat: Repeat,
  current: Occurrence,
  now: Moment,
  how: 'completed' | 'skipped',
): NextTurn | null {
  const passed = current.passed + 1;
  if (passed >= (countFromCompletion(repeat) ?? Infinity)) return null;
  const scheduled = repeat.fromCompletion
    ? nextByInterval(repeat, current.scheduled, now, how)
    : firstUnpassed(repeat, nextOnSchedule(repeat, current.scheduled, now), current.passedEarly);
  if (scheduled === null) return null;
  const due = dueIn(repeat, scheduled, now.zone);
  const shownFrom = repeat.leadDays === undefined ? null : addDays(dayOf(due), -repeat.leadDays);
  const passedEarly = [...(current.passedEarly ?? []), dayOf(current.scheduled)].filter(
    (day) =>
      !repeat.fromCompletion &&
      day >= dayOf(convertZone(`${now.today}T00:00`, now.zone, repeat.zone ?? now.zone)),
  );
  return {
    due,
    occurrence: { scheduled, moved: false, passed, ...(passedEarly.length > 0 && { passedEarly }) },
    snoozedUntil: shownFrom !== null && !hasCome(shownFrom, now) ? shownFrom : null,
  };
}

/** A new series' first due dates on the user's clock, if each is completed on its day. */
export function firstDues(repeat: Repeat, zone: string, most: number): Due[] {
  const dues: Due[] = [];
  const count = Math.min(most, countFromCompletion(repeat) ?? most);
  for (let at: Due | null = repeat.start; at !== null && dues.length < count; at = nextOccurrence(repeat, at))
    dues.push(dueIn(repeat, at, zone));
  return dues;
}
