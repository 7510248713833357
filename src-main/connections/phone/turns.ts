// What a tick on the phone does to a record. A turn of a repeat counts once, whichever side ticks it and however.
import type { Item } from '../../../src-shared/records';
import { dayOf, timeOf, type Due } from '../../../src-shared/time/day';
import { localOf, momentAt } from '../../../src-shared/time/moment';
import type { Repeat } from '../../../src-shared/time/repeat';
import { dueIn, fallsOnSchedule, occurrenceAt } from '../../../src-shared/time/series';
import { complete } from '../../features/items/close';
import { occurrenceOf } from '../../features/items/occurrence';
import type { Todo } from '../../formats/icalendar/todo-read';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { logCompletion } from '../../kernel/records/logbook';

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
  const scheduled = turn.replace(/^(\d{4})(\d\d)/, '$1-$2-').replace(/T(\d\d)/, 'T$1:');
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

/**
 * Whether a task with a rule of its own has gone on to a later turn. Most clients complete one in that way, and
 * nothing tells it from a postponement to exactly that turn.
 */
export function hasAdvanced(repeat: Repeat, from: string | null, to: string | null, zone: string): boolean {
  if (!from || !to || to <= from) return false;
  const { scheduled } = occurrenceAt(repeat, localDue(to, zone), zone);
  return timeOf(scheduled) === timeOf(repeat.start) && fallsOnSchedule(repeat, localDue(to, zone), zone);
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
