/** Reads a phrase that changes an item's date or repeat. What the phrase leaves unsaid stays as it was. */
import { mondayOf } from '../../time/calendar';
import { dayOf, dueOf, timeOf, type Day, type Due } from '../../time/day';
import type { Moment } from '../../time/moment';
import { nextOccurrence, type Repeat } from '../../time/repeat';
import { dueIn, firstUnpassed, type Occurrence } from '../../time/series';
import type { LineContext } from './part';
import { readWholePhrase, resolveOrThrow } from './read-line';
import type { Timing } from './resolve';
import type { When } from './when';

export interface Series {
  repeat: Repeat | null;
  occurrence: Occurrence | null;
}

/** Two schedules that agree on this many days in a row count as the same. */
const DAYS_COMPARED = 8;

const endless = (rule: string): string => rule.replace(/;(?:COUNT|UNTIL)=\w+/gi, '');

function daysFrom(start: Day, { rule, step }: Pick<Repeat, 'rule' | 'step'>): string {
  const days = [start];
  while (days.length <= DAYS_COMPARED)
    days.push(nextOccurrence({ rule: endless(rule), step, start }, days.at(-1) ?? start) ?? start);
  return days.join();
}

/** A time alone stays on the item's day. For one that is due today or earlier, it is the next such time. */
function changedDate(when: When, from: Due, context: LineContext): Timing | null {
  const isOnlyTime = !when.date && (when.clock !== undefined || (when.period ?? 'day') !== 'day');
  const keepsDay = isOnlyTime && dayOf(from) > context.now.today;
  const read = resolveOrThrow(keepsDay ? { ...when, date: { day: dayOf(from) } } : when, context);
  if (!read || timeOf(read.due) !== null || timeOf(from) === null) return read;
  return { due: dueOf(read.due, timeOf(from)), repeat: null };
}

/** Resolves a repeat that starts on a day, even if its time has gone by on that day. */
function startingOn(day: Day, when: When, context: LineContext): Timing | null {
  const repeat = when.repeat && { ...when.repeat, ruleFromStart: undefined };
  const ending = when.date?.isEnd ? { until: when.date.day } : when.ending;
  const now = { ...context.now, today: day, local: `${day}T00:00` };
  return resolveOrThrow({ ...when, repeat, ending, date: { day } }, { ...context, now });
}

const partOf = (rule: string, name: string): string | undefined =>
  new RegExp(`\\b${name}=(\\w+)`, 'i').exec(rule)?.[1];

/**
 * When a repeat that comes once a week, month or year gets another day, the periods that are settled stay so.
 * This gives the first day of the period that the series has reached.
 */
function reachedPeriod({ repeat: old, occurrence }: Series, rule: string): Day | null {
  if (!old || !occurrence?.passed || old.fromCompletion || `${old.rule}${rule}`.includes(',')) return null;
  const [unit, interval] = [partOf(old.rule, 'FREQ'), partOf(old.rule, 'INTERVAL')];
  if (unit !== partOf(rule, 'FREQ') || (interval && interval !== partOf(rule, 'INTERVAL'))) return null;
  const day = dayOf(occurrence.scheduled);
  if (unit === 'WEEKLY') return mondayOf(day);
  if (unit === 'MONTHLY') return `${day.slice(0, 7)}-01`;
  return unit === 'YEARLY' ? `${day.slice(0, 4)}-01-01` : null;
}

/** The end that a series has: its last day, or how many occurrences are left with the present one. */
function endingOf({ repeat, occurrence }: Series, scheduled: Due): When['ending'] {
  if (!repeat) return undefined;
  const until = partOf(repeat.rule, 'UNTIL')?.replace(/^(\d{4})(\d\d)(\d\d).*/, '$1-$2-$3');
  if (until) return { until };
  const count = Number(partOf(repeat.rule, 'COUNT'));
  if (!count) return undefined;
  if (repeat.fromCompletion) return { count: count - (occurrence?.passed ?? 0) };
  let left = count;
  let at: Due | null = repeat.start;
  for (; at !== null && at < scheduled; at = nextOccurrence(repeat, at)) left--;
  return { count: Math.max(1, left) };
}

function changedRepeat(said: When, from: Due, series: Series, context: LineContext) {
  const { repeat: old, occurrence } = series;
  const { today, zone } = context.now;
  const scheduled = occurrence?.scheduled ?? from;
  const namesEnd = said.ending !== undefined || said.date?.isEnd || said.date?.range;
  const when = namesEnd ? said : { ...said, ending: endingOf(series, scheduled) };
  const rule = when.repeat?.rule ?? '';
  const namesStart = when.date !== undefined && !when.date.isEnd;
  const unending = { ...when, date: undefined, ending: undefined };
  const tried = namesStart ? null : startingOn(dayOf(scheduled), unending, context)?.repeat;
  const hasThatDay = tried && dayOf(tried.start) === dayOf(scheduled);
  // The series stays at the occurrence that it has reached if its days are the same, or that one is still owed.
  const keepsPlace =
    old &&
    hasThatDay &&
    (dayOf(scheduled) <= today || daysFrom(dayOf(scheduled), old) === daysFrom(dayOf(scheduled), tried));
  // An item that begins to repeat keeps its date, unless the rule leaves that day out.
  const keepsDate = !namesStart && (!rule.includes('BY') || (!old && hasThatDay));
  const period = namesStart ? null : reachedPeriod(series, rule);
  const start = keepsPlace ? scheduled : keepsDate ? from : period && period > today ? period : null;
  const read = start ? startingOn(dayOf(start), when, context) : resolveOrThrow(when, context);
  if (!read?.repeat) return null;

  let repeat: Repeat = { ...read.repeat, ...(old?.leadDays !== undefined && { leadDays: old.leadDays }) };
  if (timeOf(repeat.start) === null) {
    const clock = keepsPlace && {
      ...(old.zone && { zone: old.zone }),
      ...(old.times && { times: old.times }),
    };
    repeat = { ...repeat, ...clock, start: dueOf(repeat.start, timeOf(keepsPlace ? scheduled : from)) };
  }
  if (keepsPlace && repeat.start === scheduled && repeat.zone === old.zone) return { due: from, repeat };
  const first = firstUnpassed(repeat, repeat.start, occurrence?.passedEarly) ?? repeat.start;
  return { due: dueIn(repeat, first, zone), repeat };
}

/** Reads what was typed for an item that is now due at `from`. With its `series`, "until June 1" ends that. */
export function readChangedWhen(
  phrase: string,
  from: Due | null,
  now: Moment,
  locale: string,
  series: Series = { repeat: null, occurrence: null },
): Timing | null {
  const { when, context } = readWholePhrase(phrase, { now, locale }) ?? {};
  if (!when || !context) return null;
  if (!from) return resolveOrThrow(when, context);
  if (when.repeat) return changedRepeat(when, from, series, context);
  if (!series.repeat || !when.date?.isEnd) return changedDate(when, from, context);
  const { rule, step, fromCompletion } = series.repeat;
  return changedRepeat(
    { ...when, repeat: { rule: endless(rule), step }, fromCompletion },
    from,
    series,
    context,
  );
}
