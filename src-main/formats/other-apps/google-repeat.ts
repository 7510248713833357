// Google Takeout lists a repeat's schedule apart from its tasks, of which it has made some ahead of time.
import { addDays, dayOf, dueOf, timeOf, type Day, type Due } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { DAY_CODES } from '../../../src-shared/time/names';
import { firstOccurrence, nextOccurrence } from '../../../src-shared/time/repeat';
import { isObject, type JsonObject } from '../common/json';
import type { Task } from '../common/task';
import { repeatSetter, ruleEvery } from '../common/task-time';

export type DueReader = (task: Task, name: string, value: unknown) => Due | undefined;

const UNITS = ['daily', 'weekly', 'monthly', 'yearly'];

const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});
const leavesOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];

/** Empty for a schedule that says more than its first day and its weekdays do. */
function ruleOf(interval: JsonObject, first: Day): string {
  const unit = UNITS.find((name) => name in interval);
  if (!unit) return '';
  const rule = ruleEvery(Number(interval.interval_multiplier ?? 1), unit.charAt(0));
  const details = leavesOf(interval[unit]);
  if (unit === 'weekly' && details.length > 0) {
    const days = details.map((day) => String(day).slice(0, 2).toUpperCase());
    return days.every((day) => DAY_CODES.includes(day)) ? `${rule};BYDAY=${days.join()}` : '';
  }
  const [month, date] = [Number(first.slice(5, 7)), Number(first.slice(8))];
  return details.every((each) => each === date || (unit === 'yearly' && each === month)) ? rule : '';
}

/**
 * Joins a repeat and its open tasks into one reminder, due when the oldest of those is. Returns the tasks that
 * are left. `series` is the repeat, read as a task, and `own` holds its tasks.
 */
export function seriesJoiner(
  readDue: DueReader,
  now: Moment,
): (series: Task, values: JsonObject, own: Task[]) => Task[] {
  const setRepeat = repeatSetter();
  return (series, values, own) => {
    const byDue = own.toSorted((a, b) => (a.due ?? '').localeCompare(b.due ?? ''));
    const [open, closed] = [byDue.filter(({ isOpen }) => isOpen), byDue.filter(({ isOpen }) => !isOpen)];
    const schedule = objectIn(values.schedule);
    const first = readDue(series, 'first day', schedule.first_instance_date) ?? byDue[0]?.due ?? now.today;
    const { date_boundary: boundary, ...otherEnd } = objectIn(schedule.end_condition);
    const until = readDue(series, 'last day', boundary)?.slice(0, 10);
    const hasEnded = String(values.stopped).toLowerCase() === 'true' || (until && until < now.today);
    if (hasEnded) {
      series.cancelled = true;
      return own.length > 0 ? own : [series];
    }
    const task = open[0] ?? series;
    const rule = Object.keys(otherEnd).length > 0 ? '' : ruleOf(objectIn(schedule.interval), dayOf(first));
    const from = dueOf(dayOf(first), timeOf(byDue.at(-1)?.due ?? first));
    const end = until ? `;UNTIL=${until.replaceAll('-', '')}` : '';
    const start = firstOccurrence(rule, from) ?? from;
    setRepeat(task, { rule: rule && rule + end, start }, JSON.stringify(schedule));
    if (!task.repeat) return open.length > 0 ? own : [...own, series];

    const settled = [addDays(now.today, -1), dayOf(closed.at(-1)?.due ?? '')].sort().at(-1) ?? now.today;
    task.due ??= nextOccurrence(task.repeat, settled) ?? undefined;
    if (!task.due) return own;
    task.origin = series.origin;
    // An open task that the user has changed says more than the repeat does.
    const text = ({ title, notes, starred }: Task) => JSON.stringify([title, notes, starred]);
    const covered = new Set(open.slice(1).filter((each) => text(each) === text(task)));
    const missed = [...covered].flatMap(({ due }) => (due && due < now.today ? due : []));
    task.keep('other missed days', missed.join(', '));
    return [...own.filter((each) => !covered.has(each)), ...(task === series ? [series] : [])];
  };
}
