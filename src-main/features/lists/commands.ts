import type { CheckedInput } from '../../../src-shared/contract';
import type { listContract } from '../../../src-shared/contract/lists';
import { AppError } from '../../../src-shared/errors';
import type { ListItem, ListItemView } from '../../../src-shared/records/lists';
import { withGiven } from '../../../src-shared/records/schema';
import type { Context, Handlers } from '../../kernel/core/feature';
import {
  arrangeItems,
  blankList,
  blankListItem,
  keyAtEnd,
  keysAtEnd,
  listItems,
  listNamed,
  lists,
  needList,
  viewListItem,
} from '../../kernel/records/lists';
import { needEditable } from '../../kernel/records/items';
import { uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { checkByText } from './check-by-text';
import { allLists, findItems, pageOfItems, pageOfRemoved, viewRemoved } from './reads';
import { uidFor } from '../../kernel/store/free-uid';
import { foldCase } from '../../../src-shared/text/fold';

function needItem(store: Store, id: string): ListItem {
  const item = needEditable(listItems.get(store, id), id);
  needEditable(lists.get(store, item.listId), item.listId);
  return item;
}

function change({ store }: Context, id: string, patch: (item: ListItem) => Partial<ListItem>): ListItemView {
  return viewListItem(store, listItems.update(store, id, patch(needItem(store, id))));
}

/** A moved item was filed wrongly, so it gets back the words that its trigger cut, unless it was reworded since. */
const textAsTyped = ({ text, typedLine }: ListItem) => (typedLine?.includes(text) ? typedLine : text);

function checkFree(store: Store, name: string, id?: string): void {
  const holder = listNamed(store, name);
  if (holder && holder.id !== id)
    throw new AppError('bad-input', `The list “${holder.title}” already has the file name ${holder.name}.`);
}

function reorder({ store }: Context, { id, before }: CheckedInput<'lists.reorder'>): ListItemView {
  const item = needItem(store, id);
  if (before !== null && needItem(store, before).listId !== item.listId)
    throw new AppError('bad-input', `${id} and ${before} are in different lists.`);
  const all = listItems.where(store, 'list_uid = :uid ORDER BY order_key, id', {
    uid: uidOf(store, item.listId),
  });
  const from = all.findIndex((each) => each.id === item.id);
  const others = all.toSpliced(from, 1);
  const to = before === null ? others.length : others.findIndex((each) => each.id === before);
  if (to >= 0 && to !== from) arrangeItems(store, others.toSpliced(to, 0, item), item.id);
  return viewListItem(store, listItems.need(store, id));
}

function restoreList(store: Store, id: string): void {
  checkFree(store, lists.need(store, id).name, id);
  lists.update(store, id, { trashedAt: null });
}

export const listHandlers: Handlers<typeof listContract> = {
  'lists.all': allLists,
  'lists.get': ({ store }, { list }) => needList(store, list),
  'lists.items': pageOfItems,
  'lists.find': findItems,
  'lists.trash': pageOfRemoved,
  'lists.reorder': reorder,
  'lists.checkByText': checkByText,
  'lists.addTrigger': ({ store, run }, { list, trigger }) =>
    run('lists.update', { list, triggers: [...needList(store, list).triggers, trigger] }),

  'lists.create': ({ store, now, run }, { items, ...fields }) => {
    checkFree(store, fields.name);
    const { name, title = name } = fields;
    const uid = uidFor(store, lists, `list ${foldCase(name)}.md`);
    const list = lists.insert(store, { ...withGiven(blankList(now.instant), fields), uid, name, title });
    if (items.length > 0) run('lists.add', { list: name, texts: items });
    return list;
  },

  'lists.update': ({ store }, { list, ...fields }) => {
    const { id } = needList(store, list);
    if (fields.name !== undefined) checkFree(store, fields.name, id);
    return lists.update(store, id, fields);
  },

  'lists.add': ({ store, now }, { list: given, texts, typedLine = null }) => {
    const list = needList(store, given);
    const keys = keysAtEnd(store, list.id, texts.length);
    const blank = { ...blankListItem(now.instant), listId: list.id, typedLine };
    return texts.map((given, at) => {
      // As a line of a pasted checklist has it.
      const text = given.replace(/^\[x\] +/i, '');
      const doneAt = text === given ? null : now.instant;
      return viewListItem(
        store,
        listItems.insert(store, { ...blank, text, doneAt, orderKey: keys[at] as string }),
        list,
      );
    });
  },

  'lists.check': (context, { ids }) =>
    ids.map((id) => change(context, id, ({ doneAt }) => ({ doneAt: doneAt ?? context.now.instant }))),
  'lists.uncheck': (context, { ids }) => ids.map((id) => change(context, id, () => ({ doneAt: null }))),
  'lists.edit': (context, { id, ...fields }) =>
    change(context, id, ({ text }) => (fields.text === text ? fields : { ...fields, typedLine: null })),

  'lists.move': (context, { ids, list }) => {
    const listId = needList(context.store, list).id;
    return ids.map((id) =>
      change(context, id, (item) =>
        item.listId === listId
          ? {}
          : {
              listId,
              orderKey: keyAtEnd(context.store, listId),
              text: textAsTyped(item),
              typedLine: null,
            },
      ),
    );
  },

  'lists.toTodo': (context, { id }) => {
    const item = change(context, id, () => ({ trashedAt: context.now.instant }));
    return { id: context.run('items.add', { description: textAsTyped(item) }).id };
  },

  'lists.remove': ({ store, now }, { ids }) =>
    ids.map((id) => {
      const table = lists.keyOf(id) === null ? listItems : lists;
      table.update(store, id, { trashedAt: table.need(store, id).trashedAt ?? now.instant });
      return viewRemoved(store, id);
    }),

  'lists.restore': ({ store }, { ids }) =>
    ids.map((id) => {
      restoreList(
        store,
        lists.keyOf(id) === null ? listItems.update(store, id, { trashedAt: null }).listId : id,
      );
      return { id, title: viewRemoved(store, id).title };
    }),
};
