// Moving an item to Trash and back, where a workstream can take its open steps along.
import type { Item } from '../../../src-shared/records';
import type { Context } from '../../kernel/core/feature';
import { items, OPEN } from '../../kernel/records/items';
import { restoreFromTrash } from './trash';

export function remove({ store, now }: Context, item: Item, withSteps = false): void {
  const trashedAt = item.trashedAt ?? now.instant;
  const steps = withSteps ? items.where(store, `workstream_uid = :uid AND ${OPEN}`, { uid: item.uid }) : [];
  for (const { id } of [item, ...steps]) items.update(store, id, { trashedAt });
}

/** The steps that went with a workstream are the open ones that reached Trash at the same instant. */
export function restore(context: Context, item: Item): Item {
  const { uid, trashedAt } = item;
  const steps = items.where(
    context.store,
    'workstream_uid = :uid AND done IS NULL AND trashed_at = :trashedAt',
    { uid, trashedAt },
  );
  for (const step of steps) restoreFromTrash(context, step);
  return restoreFromTrash(context, item);
}
