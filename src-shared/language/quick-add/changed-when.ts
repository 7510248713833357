/** Reads a phrase that changes an item's date or repeat. What the phrase leaves unsaid stays as it was. */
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

function changedRepeat(when: When, from: Due, { repeat: old, occurrence }: Series, context: LineContext) {
  const { today, zone } = context.now;
  const scheduled = occurrence?.scheduled ?? from;
  const rule = when.repeat?.rule ?? '';
  const namesStart = when.date !== undefined && !when.date.isEnd;
  const unending = { ...when, date: undefined, ending: undefined };
  const tried = old && !namesStart ? startingOn(dayOf(scheduled), unending, context) : null;
  const hasSameDays =
    old &&
    tried?.repeat &&
    dayOf(tried.repeat.start) === dayOf(scheduled) &&
    daysFrom(dayOf(scheduled), old) === daysFrom(dayOf(scheduled), tried.repeat);
  // A new time or end leaves the series at the occurrence that it has reached, unless that is past.
  const keepsPlace = hasSameDays && (dayOf(scheduled) >= today || !rule.includes('BY'));
  const keepsDate = !namesStart && !rule.includes('BY');
  const start = keepsPlace ? scheduled : keepsDate ? from : null;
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
