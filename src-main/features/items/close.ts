// Completing, dismissing and reopening. The rules of a series are in `src-shared/time/series.ts`.
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { dayOf, type Day } from '../../../src-shared/time/day';
import { nextTurn } from '../../../src-shared/time/series';
import { awaitedBy } from '../../../src-shared/rules/move';
import { instantOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { checkNotAgentsOwn, markAgentSeen } from '../../kernel/records/agent-runs';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { completionsOf, logCompletion } from '../../kernel/records/logbook';
import { occurrenceOf } from './occurrence';

/** A closed reminder is in Trash. The time of its return tells a computer that never saw it closed to keep it open. */
export const reopen = ({ store, now }: Context, { id, kind, done }: Item): Item =>
  items.update(store, id, {
    done: null,
    dismissed: false,
    completedAt: null,
    closedAt: null,
    ...(done && kind === 'reminder' && { restoredAt: now.instant }),
  });

/** The fields of an item that was completed on a day. The time is known only if that is today. */
export const completedOn = (day: Day, now: Context['now']): Partial<Item> => ({
  done: day,
  dismissed: false,
  completedAt: day === now.today ? now.instant : null,
  closedAt: now.instant,
});

/** This ends the series of an item that repeats. */
export function dismiss(context: Context, item: Item): Item {
  const { store, now } = context;
  if (item.dismissed) return item;
  checkNotAgentsOwn(context, item);
  return items.update(store, item.id, {
    done: now.today,
    dismissed: true,
    completedAt: null,
    closedAt: now.instant,
  });
}

/** Takes a repeat to its next occurrence. It returns null, and changes nothing, if this is the last. */
function moveOn(context: Context, item: Item, how: 'completed' | 'skipped'): Item | null {
  const { store, now } = context;
  const { id, repeat, checklist, ownPriority } = item;
  const next = repeat && nextTurn(repeat, occurrenceOf(context, item, repeat), now, how);
  if (!next) return null;
  checkNotAgentsOwn(context, item);
  markAgentSeen(store, item);
  // Today holds every P0 and P1, so such an item would otherwise be back as soon as it was completed.
  const hiddenUntil = ownPriority <= 'P1' && dayOf(next.due) > now.today ? dayOf(next.due) : null;
  return items.update(store, id, {
    ...next,
    snoozedUntil: next.snoozedUntil ?? hiddenUntil,
    checklist: checklist.map((step) => ({ ...step, done: false })),
    planned: null,
    handOrder: null,
    wait: null,
    waitState: null,
    reply: null,
    // The next turn has not waited yet.
    ...(awaitedBy(item)?.isPerson && { waitStatedAt: instantOf(dayOf(next.due), now.zone) }),
  });
}

/** Records an item as done on a day. An open repeat moves on instead, unless this is its last occurrence. */
export function complete(context: Context, item: Item, day: Day): Item {
  const { store, now, actor } = context;
  if (item.done === day && !item.dismissed) return item;
  checkNotAgentsOwn(context, item);
  if (item.repeat && !item.done) {
    // An editor that still shows the Done date saves it again, which must not complete the next occurrence too.
    if (actor === 'file' && completionsOf(store, item, -1).some((line) => line.day === day)) return item;
    const moved = moveOn(context, item, 'completed');
    if (moved) {
      logCompletion(
        store,
        viewOf({ store, now }, item),
        day,
        occurrenceOf(context, item, item.repeat).scheduled,
      );
      return moved;
    }
  }
  return items.update(store, item.id, completedOn(day, now));
}

/** Moves a repeat on without the claim that it was done. Skipping the last occurrence dismisses the item. */
export function skip(context: Context, item: Item): Item {
  if (!item.repeat)
    throw new AppError('bad-input', `${item.id} does not repeat, so there is nothing to skip to.`);
  if (item.done) throw new AppError('bad-input', `The series of ${item.id} has ended. Restore it first.`);
  return moveOn(context, item, 'skipped') ?? dismiss(context, item);
}
