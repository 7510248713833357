import { tzOffset } from '@date-fns/tz';
import { daysBetween, type Due, type Instant } from '../../../src-shared/time/day';
import { repeatProblem, type Repeat } from '../../../src-shared/time/repeat';
import type { Task } from './task';

export const isZone = (zone: string): boolean => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
};

/** Caches a function's results, because a long file calls it with the same few values. */
export function remembered<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as Value;
  };
}

/** Returns the instant at which a zone's clock shows this time. A day without a time is read as noon. */
export function instantOf(due: Due, zone: string): Instant {
  const wall = Date.parse(`${due.length > 10 ? due : `${due}T12:00`}Z`);
  const instantBy = (guess: number) => wall - tzOffset(zone, new Date(guess)) * 60_000;
  return new Date(instantBy(instantBy(wall))).toISOString();
}

const FREQUENCIES: Record<string, string> = { d: 'DAILY', w: 'WEEKLY', m: 'MONTHLY', y: 'YEARLY' };
export const WEEKDAYS_RULE = 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR';

/** `unit` is d, w, m or y. */
export const ruleEvery = (count: number, unit: string): string =>
  `FREQ=${FREQUENCIES[unit]}${count === 1 ? '' : `;INTERVAL=${count}`}`;

const DAY_CODES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

/**
 * Adapts a repeat rule to a start that has moved, as into another zone. Returns null when no rule can say the
 * same.
 */
export function movedRule(rule: string, from: Due, to: Due): string | null {
  const shift = daysBetween(from, to);
  if (shift === 0 || !/BY(?!HOUR|MINUTE|SECOND)/.test(rule)) return rule;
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
