// Keeps the `occurrence` of an item true. The rules of a series are in `src-shared/time/series.ts`.
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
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
import { items, OPEN } from '../../kernel/records/items';

type Timing = Pick<Item, 'due' | 'repeat' | 'occurrence'>;
type Timed = Timing & { id: string };

/** An imported repeat has no occurrence yet, and stands for the one on its due date. */
export const occurrenceOf = ({ now }: Context, { occurrence, due }: Timing, repeat: Repeat): Occurrence =>
  occurrence ?? occurrenceAt(repeat, due ?? dueIn(repeat, repeat.start, now.zone), now.zone);

/** A series goes on under a changed repeat. What was completed or skipped does not come again. */
function underNewRepeat(context: Context, current: Timed, old: Repeat, repeat: Repeat, due: Due) {
  const { zone } = context.now;
  const { scheduled, moved, passed, passedEarly } = occurrenceOf(context, current, old);
  const wasDue = dueIn(old, scheduled, zone);
  const staysMoved = moved && due === current.due && fallsOnSchedule(repeat, wasDue, zone);
  const asked = occurrenceAt(repeat, staysMoved ? wasDue : due, zone);
  const next = firstUnpassed(repeat, asked.scheduled, passedEarly);
  if (next === null)
    throw new AppError('bad-input', `That repeat ends before the next occurrence of ${current.id}.`);
  return {
    due: next === asked.scheduled ? due : dueIn(repeat, next, zone),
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
  if (!repeat || (given.due === null && !given.repeat)) return { repeat: null, occurrence: null };
  if (!current || !isDeepStrictEqual(repeat, current.repeat)) {
    const due = given.due ?? current?.due ?? dueIn(repeat, repeat.start, zone);
    if (current?.repeat) return underNewRepeat(context, current, current.repeat, repeat, due);
    return { due, occurrence: occurrenceAt(repeat, due, zone) };
  }
  if (!given.due) return { due: current.due };
  const occurrence = occurrenceOf(context, current, repeat);
  return { occurrence: { ...occurrence, moved: given.due !== dueIn(repeat, occurrence.scheduled, zone) } };
}

/** A due date is on the user's clock, so that of a repeat in a named zone changes when the user travels. */
export function followZones({ store, now }: Context): null {
  for (const { id, repeat, occurrence } of items.where(store, `${OPEN} AND repeat ->> 'zone' IS NOT NULL`)) {
    if (repeat && occurrence && !occurrence.moved)
      items.update(store, id, { due: dueIn(repeat, occurrence.scheduled, now.zone) });
  }
  return null;
}
