import { timeOf, type Due, type Instant } from '../../../src-shared/time/day';
import { instantOf, localOf } from '../../../src-shared/time/moment';
import { dateReader, exactInstant } from '../common/dates';
import type { Task } from '../common/task';
import { ruleEvery, WEEKDAYS_RULE } from '../common/task-time';

const STAMP = /^(\d{4})(\d\d)(\d\d)T([01]\d|2[0-3])(\d\d)(\d\d)Z$/;

export interface StampReader {
  instant(task: Task, name: string, value: unknown): Instant | undefined;
  due(task: Task, name: string, value: unknown): Due | undefined;
}

export function stampReader(zone: string): StampReader {
  const readDate = dateReader([], zone);

  const exact = (value: unknown) =>
    typeof value === 'string' ? exactInstant(value.replace(STAMP, '$1-$2-$3T$4:$5:$6Z')) : undefined;

  function written(task: Task, name: string, value: unknown): Due | undefined {
    if (value === undefined || value === null || value === '') return undefined;
    const reading = readDate(typeof value === 'string' ? value.trim() : JSON.stringify(value));
    return 'due' in reading ? reading.due : task.refuse(name, value, reading.problem);
  }

  return {
    instant(task, name, value) {
      const instant = exact(value);
      const due = instant ? undefined : written(task, name, value);
      return due ? instantOf(due, zone) : instant;
    },
    due(task, name, value) {
      const instant = exact(value);
      if (!instant) return written(task, name, value);
      const due = localOf(instant, zone);
      // A plain day is stored as its first second, and “eod” as its last.
      const time = timeOf(due);
      return time === '00:00' || (time === '23:59' && instant.endsWith('59.000Z')) ? due.slice(0, 10) : due;
    },
  };
}

const PERIODS: [RegExp, number, string][] = [
  [/^(?:d|days?|daily)$/, 1, 'd'],
  [/^(?:w|wks?|weeks?|weekly|sennight)$/, 1, 'w'],
  [/^(?:biweekly|fortnight)$/, 2, 'w'],
  [/^(?:m|mos?|mths?|mnths?|months?|monthly)$/, 1, 'm'],
  [/^bimonthly$/, 2, 'm'],
  [/^(?:q|qtrs?|qrtrs?|quarters?|quarterly)$/, 3, 'm'],
  [/^semiannual$/, 6, 'm'],
  [/^(?:y|yrs?|years?|yearly|annual)$/, 1, 'y'],
  [/^(?:biannual|biyearly)$/, 2, 'y'],
];

/** Empty for a period that is not a whole number of days. */
export function ruleOf(recur: string): string {
  const text = recur.trim().toLowerCase();
  if (text === 'weekdays') return WEEKDAYS_RULE;
  const [, count, name = ''] = /^(?:p(?=\d))?(\d{0,3}) ?([a-z]+)$/.exec(text) ?? [];
  const period = PERIODS.find(([pattern]) => pattern.test(name));
  return period ? ruleEvery(Number(count || 1) * period[1], period[2]) : '';
}
