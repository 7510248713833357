import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { keysToArrange } from '../../../src-shared/records/order-keys';
import type { ItemView } from '../../../src-shared/rules/views';
import { isOverdue } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { todayParams } from '../../kernel/records/today';
import { countSection, readPage } from '../../kernel/store/pages';
import { needItem, rowViewer } from '../items/find';
import { arrangeToday, placeName } from './sections';

/** The section of Today that an item is in, with all its items in order. */
function sectionHolding(context: Context, { uid }: ItemView, area: CheckedInput<'today.move'>['area']) {
  const { store } = context;
  const params = { ...todayParams(context), uid };
  const { shown, folded } = arrangeToday(store, params, area);
  const section = [...shown, ...(folded ? [folded] : [])].find(
    (each) =>
      countSection(store, { ...each, where: each.where.map((where) => `${where} AND uid = :uid`) }, params) >
      0,
  );
  return (
    section && {
      name: section.name,
      items: readPage(store, [section], params, { offset: 0 }, rowViewer(context)).rows,
    }
  );
}

/**
 * Places an item, and with it those above it that have no place yet. The items below the lowest one that is
 * placed keep following their priorities and dates.
 */
export function moveInToday(
  context: Context,
  { side, area, ...given }: CheckedInput<'today.move'>,
): ItemView {
  const item = needItem(context, given.id);
  const other = needItem(context, given.other);
  const section = sectionHolding(context, item, area);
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

  const placeOf = (each: ItemView) => placeName(section.name, isOverdue(each.due, context.now, each));
  const keyOf = (each: ItemView) =>
    each.id !== item.id && each.handOrder?.section === placeOf(each) ? each.handOrder.orderKey : null;
  // An overdue item without a place would lead the section, so it gets one wherever it now stands.
  const placed = ordered.filter(
    (each, at) => at <= to || keyOf(each) !== null || placeOf(each) !== section.name,
  );
  for (const [each, orderKey] of keysToArrange(placed, keyOf)) {
    const { id, updatedAt } = each;
    // Reordering is no edit, so the sweep still knows for how long a reminder has sat untouched.
    items.update(context.store, id, { handOrder: { section: placeOf(each), orderKey }, updatedAt });
  }
  return needItem(context, item.id);
}
