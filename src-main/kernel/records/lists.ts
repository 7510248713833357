import { AppError } from '../../../src-shared/errors';
import { listItemSchema, listSchema } from '../../../src-shared/records/list-schema';
import type { List, ListItem, ListItemView } from '../../../src-shared/records/lists';
import { keysBetween, keysToArrange } from '../../../src-shared/records/order-keys';
import { withPosition } from '../../../src-shared/records/published';
import { blankOf } from '../../../src-shared/records/schema';
import { foldCase } from '../../../src-shared/text/fold';
import type { Instant } from '../../../src-shared/time/day';
import { uidOf } from '../store/references';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const lists = new Table<List>(listSchema);
export const listItems = new Table<ListItem>(listItemSchema);

export const blankList = (at: Instant) => blankOf(listSchema, at);
export const blankListItem = (at: Instant) => blankOf(listItemSchema, at);

export const OPEN_ITEM = 'done_at IS NULL AND trashed_at IS NULL';
/** Moving a list to Trash does not mark its items, so a query for items has to check their list. */
export const IN_LIVE_LIST = `list_uid IN (SELECT uid FROM lists WHERE trashed_at IS NULL)`;

export const liveLists = (store: Store): List[] =>
  lists.where(store, 'trashed_at IS NULL ORDER BY created_at, id');

export const openItems = (store: Store, listId: string): ListItem[] =>
  listItems.where(store, `list_uid = :uid AND ${OPEN_ITEM} ORDER BY order_key, id`, {
    uid: uidOf(store, listId),
  });

/** The keys for `count` items that are added at the end of a list. */
export function keysAtEnd(store: Store, listId: string, count: number): string[] {
  const found = store.get<{ last: string | null }>(
    'SELECT max(order_key) AS last FROM list_items WHERE list_uid = :uid',
    { uid: uidOf(store, listId) },
  );
  return keysBetween(found?.last ?? null, null, count);
}

export const keyAtEnd = (store: Store, listId: string): string => keysAtEnd(store, listId, 1)[0] as string;

/** Puts items in this order, and writes as few as it can. `moved` is the one that the user has moved, if that is known. */
export function arrangeItems(store: Store, ordered: ListItem[], moved?: string): void {
  const changes = keysToArrange(ordered, ({ id, orderKey }) => (id === moved ? null : orderKey));
  for (const [{ id }, orderKey] of changes) listItems.update(store, id, { orderKey });
}

export const listNamed = (store: Store, name: string): List | undefined =>
  liveLists(store).find((list) => foldCase(list.name) === foldCase(name));

/** Finds a list by its name, its title or its id. The error names the lists that there are. */
export function needList(store: Store, given: string): List {
  const wanted = foldCase(given).replace(/\.md$/, '');
  const all = liveLists(store);
  const list =
    listNamed(store, wanted) ??
    all.find(({ id, title }) => [id, title].some((each) => foldCase(each) === wanted));
  if (list) return list;
  const known =
    all.length > 0 ? `The lists are ${all.map(({ name }) => name).join(', ')}.` : 'There are no lists yet.';
  throw new AppError('not-found', `There is no list “${given}”. ${known}`);
}

export function viewListItem(
  store: Store,
  item: ListItem,
  list = lists.need(store, item.listId),
): ListItemView {
  return {
    kind: 'list-item',
    ...withPosition(item),
    done: item.doneAt !== null,
    list: list.name,
    listTitle: list.title,
  };
}
