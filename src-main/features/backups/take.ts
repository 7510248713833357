// Takes one record from a backup. It only ever adds, or brings back from Trash, and so overwrites nothing.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { BackupItem } from '../../../src-shared/records/backups';
import type { List, ListItem } from '../../../src-shared/records/lists';
import type { PriorityNote } from '../../../src-shared/records/sweep';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { lastPosition, listItems, listNamed, lists } from '../../kernel/records/lists';
import { items } from '../../kernel/records/items';
import { messages } from '../../kernel/records/messages';
import { priorityNotes } from '../../kernel/records/sweep';
import type { Store } from '../../kernel/store/store';
import { compare, copyOriginOf, KINDS, TABLE_OF, viewSaved, withUid, type Kind, type Saved } from './compare';
import { findBackup, withStaged } from './stage';

/** A taken record always gets a new id. A copy of a present record also gets a uid and an origin of its own. */
type Identity = { id: undefined; uid?: undefined; origin?: string };

/** A message that Tend still has belongs to another record, so that one is copied. */
function addMessages(
  { store }: Context,
  backup: Store,
  kind: 'todo' | 'reminder',
  from: string,
  to: string,
): void {
  for (const message of messages.where(backup, `${kind}_id = :from ORDER BY id`, { from })) {
    const copy = withUid(store, messages, message.uid) && { uid: undefined, origin: null };
    const links = { todoId: null, reminderId: null, [`${kind}Id`]: to };
    messages.insert(store, { ...message, ...copy, ...links, id: undefined });
  }
}

function addTodo(context: Context, backup: Store, saved: Item, identity: Identity): string {
  const { store, now } = context;
  const alias = saved.alias !== null && items.get(store, saved.alias) ? null : saved.alias;
  // `restoredAt` keeps a todo that was done long ago from going straight to Trash.
  const { id } = items.insert(store, {
    ...saved,
    ...identity,
    alias,
    trashedAt: null,
    restoredAt: now.instant,
  });
  addMessages(context, backup, 'todo', saved.id, id);
  return id;
}

function addReminder(context: Context, backup: Store, saved: Item, identity: Identity): string {
  const { store, run } = context;
  const todoId = withUid(store, todos, items.get(backup, saved.todoId ?? '')?.uid)?.id ?? null;
  const { id } = items.insert(store, { ...saved, ...identity, todoId, trashedAt: null });
  addMessages(context, backup, 'reminder', saved.id, id);
  // A closed reminder would be in Trash, and soon deleted again.
  if (saved.status !== 'open') run('items.restore', { ids: [id] });
  return id;
}

/** The live list that stands for a saved one: itself, or the one that now has its file name, or else a new one. */
function listFor({ store, run }: Context, saved: List): string {
  const own = withUid(store, lists, saved.uid);
  if (own && !own.trashedAt) return own.id;
  const named = listNamed(store, (own ?? saved).name);
  if (named) return named.id;
  if (!own) return lists.insert(store, { ...saved, id: undefined, trashedAt: null }).id;
  run('lists.restore', { ids: [own.id] });
  return own.id;
}

function addListItem({ store }: Context, listId: string, saved: ListItem, identity: Identity): string {
  const position = lastPosition(store, listId) + 1;
  return listItems.insert(store, { ...saved, ...identity, listId, position, trashedAt: null }).id;
}

function addList(context: Context, backup: Store, saved: List): string {
  const listId = listFor(context, saved);
  const items = listItems.where(backup, 'list_id = :id AND trashed_at IS NULL ORDER BY position, id', {
    id: saved.id,
  });
  for (const item of items)
    if (!withUid(context.store, listItems, item.uid)) addListItem(context, listId, item, { id: undefined });
  return listId;
}

function add(context: Context, backup: Store, kind: Kind, saved: Saved, identity: Identity): string {
  switch (kind) {
    case 'todo':
      return addTodo(context, backup, saved as Item, identity);
    case 'reminder':
      return addReminder(context, backup, saved as Item, identity);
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
  context.run(kind === 'todo' || kind === 'reminder' ? 'items.restore' : 'lists.restore', {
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
    const kind = KINDS.find((each) => TABLE_OF[each].keyOf(wanted) !== null);
    const saved = kind && TABLE_OF[kind].get(backup, wanted);
    if (!saved) throw new AppError('not-found', `Backup ${id} has no ${item}.`);
    const header = { command: 'backups.take', action: 'Recovered', actor } as const;
    return core.write(header, (context) => take(context, backup, kind, saved));
  });
}
