import { AppError } from '../../src-shared/errors';
import type { List, ListItem, ListItemView } from '../../src-shared/records/lists';
import type { Store } from '../store/store';
import { Table } from '../store/table';

const KEPT_FIELDS = { origin: 'plain', createdAt: 'plain', updatedAt: 'plain', trashedAt: 'plain' } as const;

export const lists = new Table<List>({
  name: 'lists',
  prefix: 'LIST',
  title: 'title',
  fields: {
    name: 'plain',
    title: 'plain',
    description: 'plain',
    triggers: 'json',
    formatNotes: 'plain',
    ...KEPT_FIELDS,
  },
});

export const listItems = new Table<ListItem>({
  name: 'list_items',
  prefix: 'ITEM',
  title: 'text',
  fields: { listId: 'plain', text: 'plain', position: 'plain', doneAt: 'plain', ...KEPT_FIELDS },
});

export const OPEN_ITEM = 'done_at IS NULL AND trashed_at IS NULL';
/** The items of a removed list are not themselves marked. */
export const IN_LIVE_LIST = `list_id IN (SELECT 'LIST-' || id FROM lists WHERE trashed_at IS NULL)`;

export const liveLists = (store: Store): List[] => lists.where(store, 'trashed_at IS NULL ORDER BY id');

export const openItems = (store: Store, listId: string): ListItem[] =>
  listItems.where(store, `list_id = :listId AND ${OPEN_ITEM} ORDER BY position, id`, { listId });

export const lastPosition = (store: Store, listId: string): number =>
  store.get<{ last: number | null }>('SELECT max(position) AS last FROM list_items WHERE list_id = :listId', {
    listId,
  })?.last ?? 0;

/** List names and item texts are compared in this form, so that letter case makes no difference. */
export const folded = (text: string): string => text.normalize().toLowerCase();

export const listNamed = (store: Store, name: string): List | undefined =>
  liveLists(store).find((list) => folded(list.name) === folded(name));

/** By its name, its title or its id. */
export function needList(store: Store, given: string): List {
  const wanted = folded(given).replace(/\.md$/, '');
  const all = liveLists(store);
  const list =
    listNamed(store, wanted) ??
    all.find(({ id, title }) => [id, title].some((each) => folded(each) === wanted));
  if (list) return list;
  const known =
    all.length > 0 ? `The lists are ${all.map(({ name }) => name).join(', ')}.` : 'There are no lists yet.';
  throw new AppError('not-found', `There is no list “${given}”. ${known}`);
}

export function viewItem(store: Store, item: ListItem, list = lists.need(store, item.listId)): ListItemView {
  return { kind: 'list-item', ...item, done: item.doneAt !== null, list: list.name, listTitle: list.title };
}
