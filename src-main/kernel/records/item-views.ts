import type { Item } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { viewItem } from '../../../src-shared/rules/views/item';
import { awaitedRef } from '../../../src-shared/rules/wait';
import { oneLine } from '../../../src-shared/text';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import type { Moment } from '../../../src-shared/time/moment';
import type { Store } from '../store/store';
import { withAgent } from './agent-runs';
import { areaOf } from './areas';
import { items } from './items';
import { withSteps } from './workstream-list';

export function aboutWorkstream(store: Store, { workstreamUid: uid }: Item) {
  if (uid === null) return null;
  const found = store.get<{ id: string; description: string; done: string | null }>(
    `SELECT public_id AS id, description, done FROM items WHERE uid = :uid AND type = 'Workstream' AND trashed_at IS NULL`,
    { uid },
  );
  if (!found) return null;
  const workstream = { id: found.id, title: replaceMarkdownLinks(found.description) };
  return { workstream, inClosedWorkstream: found.done !== null };
}

function awaitedTitle(store: Store, { wait }: Item): string | null {
  const awaited = wait && !awaitedRef(wait) && items.get(store, wait.on);
  return awaited ? oneLine(replaceMarkdownLinks(awaited.description)) : null;
}

/** The view of a stored item, with what other records add to it. */
export const viewOf = (context: { store: Store; now: Moment }, item: Item): ItemView =>
  viewWithoutAgent(context, withAgent(context.store, item));

/** The same without looking for its agent, so that its move and its next step are about the work itself. */
export const viewWithoutAgent = ({ store, now }: { store: Store; now: Moment }, item: Item): ItemView => ({
  ...viewItem(withSteps(store, item), now, {
    ...aboutWorkstream(store, item),
    awaitedTitle: awaitedTitle(store, item),
  }),
  area: areaOf(store, item),
});
