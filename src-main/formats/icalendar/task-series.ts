// A task's RRULE, with its exceptions and its start.
import { addDays, dayOf, daysBetween, dueOf, timeOf, type Due } from '../../../src-shared/time/day';
import { convertZone, type Moment } from '../../../src-shared/time/moment';
import { firstOccurrence, nextOccurrence } from '../../../src-shared/time/repeat';
import { dueIn } from '../../../src-shared/time/series';
import { propertyIn, type Library, type Part, type Time, type timeReader } from './parts';
import { plainRule } from './rule-turns';
import type { Task } from '../common/task';
import { deferUntil, movedRule, setLead, type repeatSetter } from '../common/task-time';

export interface Reader {
  now: Moment;
  ical: Library;
  readTime: ReturnType<typeof timeReader>;
  setRepeat: ReturnType<typeof repeatSetter>;
}

const namesDay = (rule: string, due: Due) =>
  firstOccurrence(rule.replace(/;?UNTIL=\w+/, ''), dayOf(due)) === dayOf(due);

/** `start` is the time from which the file counts the rule. Tend counts it from the due date. */
export function setSeries(task: Task, written: string, start: Time | undefined, reader: Reader): void {
  const { now } = reader;
  const due = task.due ?? start?.due ?? now.today;
  const zone = timeOf(due) === null ? undefined : start?.zone;
  const onRuleClock = (local: Due) => convertZone(local, now.zone, zone ?? now.zone);
  const given = plainRule(written).replace(/(?<=UNTIL=)\d{8}T\d{6}Z/, (until) => {
    const end = reader.readTime(until)?.due;
    return end ? `${onRuleClock(end).replace(/[-:]/g, '')}00` : until;
  });
  const first = onRuleClock(due);
  const from = start?.written ?? first;
  // By the standard a rule names the start's day, but some apps write it for the due day.
  const isForDueDay = dayOf(from) !== dayOf(first) && !namesDay(given, from) && namesDay(given, first);
  const rule = isForDueDay ? given : movedRule(given, from, first);
  reader.setRepeat(task, { rule: rule ?? given, start: rule ? first : from, ...(zone && { zone }) }, written);
  if (!rule) task.refuse('due', due, `is not on the day that its repeat names, so it was read as ${from}`);
  if (task.repeat) task.due = dueIn(task.repeat, task.repeat.start, now.zone);
}

function startOf(part: Part, { readTime }: Reader): Due | undefined {
  const start = propertyIn(part, 'dtstart');
  return start && readTime(start.raw, start.parameters.tzid)?.due;
}

/** Moves a series past the occurrences that were finished, moved or struck out. */
export function skipSettled(task: Task, part: Part, occurrences: Due[], reader: Reader): void {
  const { readTime, now } = reader;
  const { repeat } = task;
  if (!repeat || !task.isOpen) return;
  const struck = part.properties
    .filter(({ name }) => name === 'exdate')
    .flatMap(({ raw, parameters }) =>
      raw.split(',').flatMap((each) => readTime(each, parameters.tzid)?.due ?? []),
    );
  const ruleDayOf = (local: Due) => dayOf(convertZone(local, now.zone, repeat.zone ?? now.zone));
  // An occurrence is named by its start, which may be days before it is due.
  const start = startOf(part, reader);
  const lead = start ? daysBetween(ruleDayOf(start), repeat.start) : 0;
  const settled = new Set([...occurrences, ...struck].map((each) => addDays(ruleDayOf(each), lead)));
  let due: Due | null = repeat.start;
  while (due && settled.delete(dayOf(due))) due = nextOccurrence(repeat, due);
  if (due) task.due = dueIn(repeat, due, now.zone);
  else task.done = now.today;
  const later = [...settled].filter((day) => due && day > due);
  if (later.length > 0) task.refuse('exceptions', later.join(', '), 'cannot be left out of a repeat in Tend');
}

/** Defers a task until its start. Call it once the task's due date is final. */
export function applyStart(task: Task, part: Part, reader: Reader): void {
  const start = startOf(part, reader);
  const { repeat, due } = task;
  const firstDue = repeat ? dueIn(repeat, repeat.start, reader.now.zone) : due;
  // Apple writes the due date as the start too, which defers nothing.
  if (!start || start === firstDue) return;
  if (firstDue) setLead(task, start, firstDue);
  const daysOn = firstDue && due ? daysBetween(firstDue, due) : 0;
  if (!deferUntil(task, dueOf(addDays(dayOf(start), daysOn), timeOf(start)), reader.now))
    task.keep('start', start);
}
