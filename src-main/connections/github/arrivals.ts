import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { changedValues } from '../../kernel/store/journal';

/** A status that the user has set on another computer takes the place of GitHub's here, as it did there. */
export function showArrivedStatus({ store, actor }: Context): void {
  if (actor !== 'sync') return;
  for (const { key } of changedValues(store, items.name, 'status')) {
    const item = items.atKey(store, key);
    if (item?.observed) items.update(store, item.id, { observed: { ...item.observed, status: null } });
  }
}
