import type { CheckedInput } from '../../../src-shared/contract';
import type { ListItemView, ListView, Removed } from '../../../src-shared/records/lists';
import type { Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import {
  IN_LIVE_LIST,
  listItems,
  lists,
  liveLists,
  needList,
  OPEN_ITEM,
  viewListItem,
} from '../../kernel/records/lists';
import { readPage, type Section } from '../../kernel/store/pages';
import { textCondition } from '../../kernel/store/search';
import type { Store } from '../../kernel/store/store';

const MOST_FOUND = 50;
const DONE_ITEM = 'done_at IS NOT NULL AND trashed_at IS NULL';

export const allLists = ({ store }: Context): ListView[] =>
  liveLists(store).map((list) => ({
    ...list,
    open: store.count(`list_items WHERE list_uid = :uid AND ${OPEN_ITEM}`, { uid: list.uid }),
  }));

const sectionOf = (name: string, where: string, order: string[]): Section => ({
  name,
  table: listItems.name,
  where: [`list_uid = :uid AND ${where}`],
  order,
});
const OPEN = sectionOf('', OPEN_ITEM, ['order_key', 'id']);
const DONE = sectionOf('Done', DONE_ITEM, ['done_at DESC', 'id DESC']);
const SHOWN = { open: [OPEN], done: [DONE], all: [OPEN, DONE] };

export function pageOfItems({ store }: Context, query: CheckedInput<'lists.items'>): Page<ListItemView> {
  const list = needList(store, query.list);
  return readPage(store, SHOWN[query.show], { uid: list.uid }, query, (row) =>
    viewListItem(store, listItems.fromRow(store, row), list),
  );
}

export function findItems(
  { store }: Context,
  { text, list, done }: CheckedInput<'lists.find'>,
): ListItemView[] {
  const state = done === undefined ? 'trashed_at IS NULL' : done ? DONE_ITEM : OPEN_ITEM;
  const within = list === undefined ? IN_LIVE_LIST : 'list_uid = :listUid';
  const listUid = list && needList(store, list).uid;
  const byId = { where: 'id = :key', params: { key: listItems.keyOf(text.toUpperCase()) } };
  const equal = { where: 'text = :text COLLATE NOCASE', params: { text } };
  for (const { where, params } of [byId, equal, textCondition('list_items', text)]) {
    const found = listItems.where(store, `${where} AND ${state} AND ${within} LIMIT ${MOST_FOUND}`, {
      ...params,
      listUid,
    });
    if (found.length > 0) return found.map((item) => viewListItem(store, item));
  }
  return [];
}

export function viewRemoved(store: Store, id: string): Removed {
  const list = lists.get(store, id);
  if (list) return { id, title: list.title, listTitle: null, trashedAt: list.trashedAt ?? '' };
  const { text, listTitle, trashedAt } = viewListItem(store, listItems.need(store, id));
  return { id, title: text, listTitle, trashedAt: trashedAt ?? '' };
}

const TRASHED: Section[] = [
  { name: 'Lists', table: lists.name },
  { name: 'List items', table: listItems.name },
].map(({ name, table }) => ({
  name,
  table,
  where: ['trashed_at IS NOT NULL'],
  order: ['trashed_at DESC', 'id DESC'],
}));

export const pageOfRemoved = ({ store }: Context, slice: CheckedInput<'lists.trash'>): Page<Removed> =>
  readPage(store, TRASHED, {}, slice, (row, table) =>
    viewRemoved(store, (table === lists.name ? lists : listItems).idOf(Number(row.id))),
  );
