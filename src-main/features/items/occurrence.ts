// Keeps the `occurrence` of a reminder or a todo true. The rules of a series are in `src-shared/time/series.ts`.
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../../src-shared/errors';
import type { Reminder } from '../../../src-shared/records';
import type { Due } from '../../../src-shared/time/day';
import { repeatProblem, type Repeat } from '../../../src-shared/time/repeat';
import {
  dueIn,
  fallsOnSchedule,
  firstUnpassed,
  occurrenceAt,
  type Occurrence,
} from '../../../src-shared/time/series';
import type { Context } from '../../kernel/core/feature';
import { OPEN_REMINDER, reminders } from '../../kernel/records/reminders';
import { OPEN_TODO, todos } from '../../kernel/records/todos';
import type { Store } from '../../kernel/store/store';

type Timing = Pick<Reminder, 'dueAt' | 'repeat' | 'occurrence'>;
type Timed = Timing & { id: string };

/** The due dates that a reminder has had under its present repeat, the latest first. */
function earlierDues(store: Store, id: string): Due[] {
  const changes = store.all<{ due: Due | null; repeat: string | null }>(
    `SELECT old ->> 'due_at' AS due, new ->> 'repeat' AS repeat FROM changes
      WHERE "table" = 'reminders' AND record = :key ORDER BY id DESC`,
    { key: reminders.keyOf(id) },
  );
  const repeatSet = changes.findIndex(({ repeat }) => repeat !== null);
  return changes.slice(0, repeatSet < 0 ? undefined : repeatSet).flatMap(({ due }) => due ?? []);
}

/** Tend 0.1.0 kept no occurrence. If such a reminder was moved off its schedule, the journal shows from where. */
export function occurrenceOf({ store, now }: Context, reminder: Timed, repeat: Repeat): Occurrence {
  if (reminder.occurrence) return reminder.occurrence;
  const due = reminder.dueAt ?? dueIn(repeat, repeat.start, now.zone);
  const isScheduled = (each: Due) => repeat.fromCompletion || fallsOnSchedule(repeat, each, now.zone);
  const scheduled = isScheduled(due) ? due : (earlierDues(store, reminder.id).find(isScheduled) ?? due);
  return { ...occurrenceAt(repeat, scheduled, now.zone), moved: scheduled !== due };
}

/** A series goes on under a changed repeat. What was completed or skipped does not come again. */
function underNewRepeat(context: Context, current: Timed, old: Repeat, repeat: Repeat, dueAt: Due) {
  const { zone } = context.now;
  const { scheduled, moved, passed, passedEarly } = occurrenceOf(context, current, old);
  const wasDue = dueIn(old, scheduled, zone);
  const staysMoved = moved && dueAt === current.dueAt && fallsOnSchedule(repeat, wasDue, zone);
  const asked = occurrenceAt(repeat, staysMoved ? wasDue : dueAt, zone);
  const next = firstUnpassed(repeat, asked.scheduled, passedEarly);
  if (next === null)
    throw new AppError('bad-input', `That repeat ends before the next occurrence of ${current.id}.`);
  return {
    dueAt: next === asked.scheduled ? dueAt : dueIn(repeat, next, zone),
    occurrence: {
      scheduled: next,
      moved: staysMoved,
      // A repeat from completion ends by this number, so it counts afresh.
      passed: repeat.fromCompletion ? asked.passed : passed,
      ...(passedEarly && { passedEarly }),
    },
  };
}

/**
 * What follows from a new due date or repeat. A new repeat starts a series, a date alone moves this one
 * occurrence, and no date ends the series. `current` is missing for a record that is being added.
 */
export function timingAfter(context: Context, given: Partial<Timing>, current?: Timed): Partial<Timing> {
  const { zone } = context.now;
  const problem = given.repeat && repeatProblem(given.repeat.rule);
  if (problem) throw new AppError('bad-input', problem);
  const repeat = given.repeat === undefined ? current?.repeat : given.repeat;
  if (!repeat || (given.dueAt === null && !given.repeat)) return { repeat: null, occurrence: null };
  if (!current || !isDeepStrictEqual(repeat, current.repeat)) {
    const dueAt = given.dueAt ?? current?.dueAt ?? dueIn(repeat, repeat.start, zone);
    if (current?.repeat) return underNewRepeat(context, current, current.repeat, repeat, dueAt);
    return { dueAt, occurrence: occurrenceAt(repeat, dueAt, zone) };
  }
  if (!given.dueAt) return { dueAt: current.dueAt };
  const occurrence = occurrenceOf(context, current, repeat);
  return { occurrence: { ...occurrence, moved: given.dueAt !== dueIn(repeat, occurrence.scheduled, zone) } };
}

/** A due date is on the user's clock, so that of a repeat in a named zone changes when the user travels. */
export function followZones({ store, now }: Context): null {
  const zoned = reminders.where(store, `${OPEN_REMINDER} AND repeat ->> 'zone' IS NOT NULL`);
  for (const { id, repeat, occurrence } of zoned) {
    if (repeat && occurrence && !occurrence.moved)
      reminders.update(store, id, { dueAt: dueIn(repeat, occurrence.scheduled, now.zone) });
  }
  for (const { id, repeat, occurrence } of todos.where(
    store,
    `${OPEN_TODO} AND repeat ->> 'zone' IS NOT NULL`,
  )) {
    if (repeat && occurrence && !occurrence.moved)
      todos.update(store, id, { due: dueIn(repeat, occurrence.scheduled, now.zone) });
  }
  return null;
}
