import type { Item } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { viewItem } from '../../../src-shared/rules/views/item';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import type { Moment } from '../../../src-shared/time/moment';
import type { Store } from '../store/store';
import { areaOf } from './areas';
import { withSteps } from './workstream-list';

function workstreamName(store: Store, { workstreamUid: uid }: Item): ItemView['workstream'] {
  if (uid === null) return null;
  const found = store.get<{ id: string; description: string }>(
    `SELECT public_id AS id, description FROM items WHERE uid = :uid AND type = 'Workstream' AND trashed_at IS NULL`,
    { uid },
  );
  return found ? { id: found.id, title: replaceMarkdownLinks(found.description) } : null;
}

/** The view of a stored item, with what other records add to it. */
export const viewOf = ({ store, now }: { store: Store; now: Moment }, item: Item): ItemView => ({
  ...viewItem(withSteps(store, item), now, workstreamName(store, item)),
  area: areaOf(store, item),
});
