import { isFiled } from '../../../src-shared/rules/inbox';
import type { Context, Feature } from '../../kernel/core/feature';
import { items, needEditable, OLDEST_FIRST, OPEN } from '../../kernel/records/items';
import { needItem } from '../items/find';
import { readItemPage } from '../items/list';

/** The mark goes in the same write that files the item, so only an Undo of that write brings it back. */
function releaseFiled({ store, actor }: Context): void {
  const touched = store.entry.touched.get(items.name);
  if (!touched || actor === 'sync') return;
  const marked = items.where(store, 'captured AND id IN (SELECT value FROM json_each(:keys))', {
    keys: JSON.stringify([...touched]),
  });
  for (const { id } of marked.filter(isFiled)) items.update(store, id, { captured: false });
}

const INBOX = {
  name: '',
  where: `id IN (SELECT id FROM items WHERE captured) AND ${OPEN}`,
  order: OLDEST_FIRST,
};

export const inboxFeature = {
  afterWrite: releaseFiled,
  handlers: {
    'inbox.list': (context, slice) => readItemPage(context, [INBOX], slice),
    'inbox.keep': (context, { ids }) =>
      [...new Set(ids)].map((given) => {
        const { id } = needEditable(needItem(context, given), given);
        items.update(context.store, id, { captured: false });
        return needItem(context, id);
      }),
  },
} satisfies Feature;
