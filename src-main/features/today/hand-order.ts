import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { keysToArrange } from '../../../src-shared/records/order-keys';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { needItem } from '../items/find';
import { sectionHolding } from './today';
import { items } from '../../kernel/records/items';

/**
 * Places an item, and with it those above it that have no place yet. The items below the lowest one that is
 * placed keep following their priorities and dates.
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

  const keyOf = ({ id, handOrder }: ItemView) =>
    id !== item.id && handOrder?.section === section.name ? handOrder.orderKey : null;
  const placed = ordered.filter((each, at) => at <= to || keyOf(each) !== null);
  for (const [{ id, updatedAt }, orderKey] of keysToArrange(placed, keyOf)) {
    // Reordering is no edit, so the sweep still knows for how long a reminder has sat untouched.
    items.update(context.store, id, { handOrder: { section: section.name, orderKey }, updatedAt });
  }
  return needItem(context, item.id);
}
