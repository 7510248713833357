// What a tick on the phone does to a record. A turn of a repeat counts once, whichever side ticks it and however.
import type { Item } from '../../../src-shared/records';
import { dayOf, timeOf, type Due } from '../../../src-shared/time/day';
import { localOf, momentAt, type Moment } from '../../../src-shared/time/moment';
import { nextOccurrence, type Repeat } from '../../../src-shared/time/repeat';
import { dueIn, fallsOnSchedule, occurrenceAt } from '../../../src-shared/time/series';
import { complete } from '../../features/items/close';
import { occurrenceOf } from '../../features/items/occurrence';
import type { Todo } from '../../formats/icalendar/todo-read';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { logCompletion } from '../../kernel/records/logbook';
import { scheduledOf } from './links';

export const localDue = (due: string, zone: string): Due => (timeOf(due) ? localOf(due, zone) : due);

/** Completes an item as of when it was ticked, which may be days ago. */
export function completeAsTicked(context: Context, item: Item, { completedAt }: Todo): Item {
  const { store, now } = context;
  const isEarlier = completedAt && completedAt > item.createdAt && completedAt < now.instant;
  const then = isEarlier && dayOf(localOf(completedAt, now.zone)) < now.today;
  const moment = then ? momentAt(completedAt, now.zone) : now;
  const after = complete({ ...context, now: moment }, item, moment.today);
  // Its days in Trash count from when Tend saw it close.
  return after.done ? items.update(store, after.id, { closedAt: now.instant }) : after;
}

/** Puts a series at a later turn, without the claim that those before it were done. */
function passTo(context: Context, item: Item, repeat: Repeat, due: Due): Item {
  const { passed, passedEarly } = occurrenceOf(context, item, repeat);
  const { scheduled } = occurrenceAt(repeat, due, context.now.zone);
  const occurrence = { scheduled, moved: false, passed, ...(passedEarly && { passedEarly }) };
  return items.update(context.store, item.id, { due, occurrence });
}

/** The task of a turn other than the current one has been ticked. */
export function completeOtherTurn(context: Context, item: Item, turn: string, task: Todo): void {
  const { store, now } = context;
  const { repeat } = item;
  if (!repeat || item.done || repeat.fromCompletion) return;
  const scheduled = scheduledOf(turn);
  const current = occurrenceOf(context, item, repeat);
  const [due, passedEarly] = [dueIn(repeat, scheduled, now.zone), current.passedEarly ?? []];
  if (scheduled <= current.scheduled || !fallsOnSchedule(repeat, due, now.zone)) return;
  if (repeat.times || dayOf(due) <= now.today) {
    completeAsTicked(context, passTo(context, item, repeat, due), task);
  } else if (!passedEarly.includes(dayOf(scheduled))) {
    // The turns before one that is ticked ahead of its day are still to be done.
    const occurrence = { ...current, passedEarly: [...passedEarly, dayOf(scheduled)] };
    logCompletion(store, viewOf(context, items.update(store, item.id, { occurrence })), now.today, scheduled);
  }
}

const countOf = (repeat: Repeat | null) => Number(/COUNT=(\d+)/.exec(repeat?.rule ?? '')?.[1] ?? Infinity);

/**
 * Whether a task with a rule of its own was completed, and not postponed, when its date moved on. `isTicked` and
 * a COUNT that has fallen are proof. Tasks.org leaves no other trace than the move to the next turn, so that
 * counts too, as do several such moves over turns that have come.
 */
export function hasAdvanced(
  { repeat, due }: { repeat: Repeat; due: string | null },
  task: Todo,
  isTicked: boolean | undefined,
  { zone, today }: Moment,
): boolean {
  if (!due || !task.due || task.due <= due) return false;
  const scheduledAt = (each: string) => occurrenceAt(repeat, localDue(each, zone), zone).scheduled;
  const [from, to] = [scheduledAt(due), scheduledAt(task.due)];
  if (timeOf(to) !== timeOf(repeat.start) || !fallsOnSchedule(repeat, localDue(task.due, zone), zone))
    return false;
  if (isTicked || countOf(task.repeat) < countOf(repeat)) return true;
  // A series that starts where it did has had a turn struck out.
  if (countOf(repeat) < Infinity || task.repeat?.start === repeat.start) return false;
  return to <= (nextOccurrence(repeat, dayOf(from) > today ? dayOf(from) : today) ?? to);
}

/** Follows such a task to its new turn, unless Tend is there already. */
export function advanceTo(context: Context, item: Item, task: Todo): void {
  const due = localDue(task.due ?? '', context.now.zone);
  const isBehind = (each: Item) => !each.done && (each.due ?? '') < due;
  if (!isBehind(item)) return;
  const after = completeAsTicked(context, item, task);
  if (after.repeat && isBehind(after)) passTo(context, after, after.repeat, due);
}

/** Whether Tend has already gone past the turn at which such a task was closed. */
export function hasPassed(context: Context, item: Item, { due }: Todo): boolean {
  const { repeat } = item;
  if (!repeat || !due) return false;
  const { zone } = context.now;
  return (
    dayOf(dueIn(repeat, occurrenceOf(context, item, repeat).scheduled, zone)) > dayOf(localDue(due, zone)) &&
    item.due !== localDue(due, zone)
  );
}
