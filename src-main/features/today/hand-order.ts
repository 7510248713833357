import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { needItem } from '../items/find';
import { sectionHolding } from './today';
import { items } from '../../kernel/records/items';

/**
 * Numbers the section's items from its top down to the lowest one that the user has placed. Those below
 * keep following their priorities and dates.
 */
export function moveInToday(context: Context, { side, ...given }: CheckedInput<'today.move'>): ItemView {
  const item = needItem(context, given.id);
  const other = needItem(context, given.other);
  const section = sectionHolding(context, item);
  if (!section) throw new AppError('conflict', `${item.id} is not in Today.`);
  if (other.id === item.id) return item;

  const from = section.items.findIndex(({ id }) => id === item.id);
  const ordered = section.items.toSpliced(from, 1);
  const beside = ordered.findIndex(({ id }) => id === other.id);
  if (beside < 0)
    throw new AppError('conflict', `${item.id} can only move among the items under “${section.name}”.`);
  const to = side === 'before' ? beside : beside + 1;
  if (to === from) return item;
  ordered.splice(to, 0, item);

  const lastPlaced = ordered.findLastIndex(({ handOrder }) => handOrder?.section === section.name);
  ordered.slice(0, Math.max(to, lastPlaced) + 1).forEach(({ id, updatedAt }, position) => {
    // Reordering is no edit, so the sweep still knows for how long a reminder has sat untouched.
    const patch = { handOrder: { section: section.name, position }, updatedAt };
    items.update(context.store, id, patch);
  });
  return needItem(context, item.id);
}
