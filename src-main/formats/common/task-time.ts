import { dayOf, daysBetween, type Due } from '../../../src-shared/time/day';
import { hasCome, type Moment } from '../../../src-shared/time/moment';
import { DAY_CODES } from '../../../src-shared/time/names';
import { LONGEST_LEAD_DAYS, repeatProblem, type Repeat } from '../../../src-shared/time/repeat';
import type { Task } from './task';

/** Caches a function's results, because a long file calls it with the same few values. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as Value;
  };
}

const FREQUENCIES: Record<string, string> = { d: 'DAILY', w: 'WEEKLY', m: 'MONTHLY', y: 'YEARLY' };
export const WEEKDAYS_RULE = 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR';

/** `unit` is d, w, m or y. */
export const ruleEvery = (count: number, unit: string): string =>
  `FREQ=${FREQUENCIES[unit]}${count === 1 ? '' : `;INTERVAL=${count}`}`;

/**
 * Adapts a repeat rule to a start that has moved, as into another zone. Returns null when no rule can say the
 * same.
 */
export function movedRule(rule: string, from: Due, to: Due): string | null {
  const shift = daysBetween(from, to);
  if (shift === 0 || !/BY(?!HOUR|MINUTE|SECOND)/.test(rule)) return rule;
  const [date, movedDate] = [Number(from.slice(8, 10)), Number(to.slice(8, 10))];
  const onDate = `BYMONTHDAY=${date}`;
  // Every month has the first 28 dates, so a move among them is the same in each.
  if (
    movedDate - date === shift &&
    Math.max(date, movedDate) <= 28 &&
    rule.match(/BY[^;]*/g)?.join() === onDate
  )
    return rule.replace(onDate, `BYMONTHDAY=${movedDate}`);
  if (!/FREQ=(?:DAILY|WEEKLY)/.test(rule) || /BY(?:MONTH|SETPOS)/.test(rule)) return null;
  const whole = rule.includes('INTERVAL') && !rule.includes('WKST') ? `${rule};WKST=MO` : rule;
  return whole.replace(
    /\b(?:MO|TU|WE|TH|FR|SA|SU)\b/g,
    (day) => DAY_CODES[(((DAY_CODES.indexOf(day) + shift) % 7) + 7) % 7] ?? day,
  );
}

/** Gives tasks their repeats. One that Tend cannot follow is named as it was `written`. */
export function repeatSetter(): (task: Task, repeat: Repeat, written: string) => void {
  const problemOf = remembered(repeatProblem);
  return (task, repeat, written) => {
    if (problemOf(repeat.rule)) task.refuse('repeat', written, 'is not a repeat that Tend can follow');
    else task.repeat = repeat;
  };
}

/** A repeat's later occurrences are each hidden for as long before they are due as the first one is. */
export function setLead(task: Task, start: Due, due: Due): void {
  const leadDays = daysBetween(start, due);
  if (task.repeat && leadDays >= 0 && leadDays <= LONGEST_LEAD_DAYS)
    task.repeat = { ...task.repeat, leadDays };
}

/** Snoozes an open task until its start. Returns false if that has come, or would hide the task when it is due. */
export function deferUntil(task: Task, start: Due, now: Moment): boolean {
  const defers = task.isOpen && !hasCome(start, now) && (!task.due || dayOf(start) <= dayOf(task.due));
  if (defers) task.snoozedUntil = start;
  return defers;
}
