// An item that is due “this weekend” is due on each of those days in turn, and overdue only after the last.
import type { Day, Due } from '../../../src-shared/time/day';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import type { Job } from '../../kernel/core/scheduler';
import { items, OPEN } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const BEHIND = 'due_through IS NOT NULL AND repeat IS NULL AND due_key < min(due_through, :today)';

const itemsBehind = (store: Store, today: Day) => items.where(store, `${BEHIND} AND ${OPEN}`, { today });

export function followSpans({ store, now: { today } }: Context): null {
  for (const item of itemsBehind(store, today)) {
    const due = item.dueThrough !== null && item.dueThrough < today ? item.dueThrough : today;
    items.update(store, item.id, { due });
  }
  return null;
}

export const spanJob = (core: Core): Job => ({
  name: 'follow-spans',
  isDue: (_last, now) => itemsBehind(core.store, now.today).length > 0,
  run: () => core.call('items.followSpans', {}, 'system'),
});

/** A new due date ends the span of the old one, unless it brings its own. */
export const spanAfter = (due: Due | null | undefined, was: Due | null, dueThrough?: Day | null) =>
  due !== undefined && due !== was ? { dueThrough: dueThrough ?? null } : {};
