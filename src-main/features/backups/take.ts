// Takes one record from a backup. It only ever adds, or brings back from Trash, and so overwrites nothing.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { BackupItem } from '../../../src-shared/records/backups';
import type { List, ListItem } from '../../../src-shared/records/lists';
import type { PriorityNote } from '../../../src-shared/records/sweep';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { keyAtEnd, listItems, listNamed, lists } from '../../kernel/records/lists';
import { items } from '../../kernel/records/items';
import { linkTo, messages, messagesOf } from '../../kernel/records/messages';
import { idOfUid, uidOf } from '../../kernel/store/references';
import { priorityNotes } from '../../kernel/records/sweep';
import type { Store } from '../../kernel/store/store';
import { compare, copyOriginOf, KINDS, TABLE_OF, viewSaved, type Kind, type Saved } from './compare';
import { findBackup, withStaged } from './stage';

/** A taken record always gets a new id. A copy of a present record also gets a uid and an origin of its own. */
type Identity = { id: undefined; uid?: undefined; origin?: string };

function addItem({ store, now, run }: Context, backup: Store, saved: Item, identity: Identity): string {
  const { alias, todoId, wait } = saved;
  const item = items.insert(store, {
    ...saved,
    ...identity,
    formerId: null,
    alias: alias !== null && items.get(store, alias) ? null : alias,
    todoId: items.withUid(store, uidOf(backup, todoId ?? ''))?.id ?? null,
    wait: wait && { ...wait, on: idOfUid(store, uidOf(backup, wait.on)) },
    trashedAt: null,
    cleanedUp: false,
    // This keeps a todo that was done long ago from going straight to Trash.
    restoredAt: now.instant,
  });
  for (const message of messagesOf(backup, saved)) {
    // A message that Tend still has belongs to another record, so that one is copied.
    const copy = messages.withUid(store, message.uid) && { uid: undefined, origin: null };
    messages.insert(store, { ...message, ...copy, ...linkTo(item), id: undefined });
  }
  // A closed reminder would be in Trash, and soon deleted again.
  if (item.kind === 'reminder' && item.done) run('items.restore', { ids: [item.id] });
  return item.id;
}

/** The live list that stands for a saved one: itself, or the one that now has its file name, or else a new one. */
function listFor({ store, run }: Context, saved: List): string {
  const own = lists.withUid(store, saved.uid);
  if (own && !own.trashedAt) return own.id;
  const named = listNamed(store, (own ?? saved).name);
  if (named) return named.id;
  if (!own) return lists.insert(store, { ...saved, id: undefined, trashedAt: null }).id;
  run('lists.restore', { ids: [own.id] });
  return own.id;
}

function addListItem({ store }: Context, listId: string, saved: ListItem, identity: Identity): string {
  const orderKey = keyAtEnd(store, listId);
  return listItems.insert(store, { ...saved, ...identity, listId, orderKey, trashedAt: null }).id;
}

function addList(context: Context, backup: Store, saved: List): string {
  const listId = listFor(context, saved);
  const items = listItems.where(backup, 'list_uid = :uid AND trashed_at IS NULL ORDER BY order_key, id', {
    uid: saved.uid,
  });
  for (const item of items)
    if (!listItems.withUid(context.store, item.uid)) addListItem(context, listId, item, { id: undefined });
  return listId;
}

function add(context: Context, backup: Store, kind: Kind, saved: Saved, identity: Identity): string {
  switch (kind) {
    case 'item':
      return addItem(context, backup, saved as Item, identity);
    case 'list':
      return addList(context, backup, saved as List);
    case 'list item': {
      const item = saved as ListItem;
      return addListItem(context, listFor(context, lists.need(backup, item.listId)), item, identity);
    }
    case 'priority note':
      return priorityNotes.insert(context.store, { ...(saved as PriorityNote), ...identity }).id;
  }
}

function take(context: Context, backup: Store, kind: Kind, saved: Saved): BackupItem {
  const { state, present } = compare(context.store, kind, saved);
  const view = viewSaved(backup, kind, saved, state);
  if (!present) {
    const copy = state === 'changed' && { uid: undefined, origin: copyOriginOf(kind, saved) };
    return { ...view, id: add(context, backup, kind, saved, { id: undefined, ...copy }) };
  }
  if (state === 'same')
    throw new AppError('conflict', `“${view.title}” is already in Tend, as ${present.id}.`);
  context.run(kind === 'item' ? 'items.restore' : 'lists.restore', {
    ids: [present.id],
  });
  return { ...view, id: present.id };
}

export function takeFromBackup(
  { core, actor }: TaskContext,
  { id, item }: CheckedInput<'backups.take'>,
): Promise<BackupItem> {
  const wanted = item.toUpperCase();
  return withStaged(core.home, findBackup(core.home, id), core.clock(), (backup) => {
    const kind = KINDS.find((each) => TABLE_OF[each].owns(wanted));
    const saved = kind && TABLE_OF[kind].get(backup, wanted);
    if (!saved) throw new AppError('not-found', `Backup ${id} has no ${item}.`);
    const header = { command: 'backups.take', action: 'Recovered', actor } as const;
    return core.write(header, (context) => take(context, backup, kind, saved));
  });
}
