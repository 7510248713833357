// The folder knows an item by its id as a todo. A reminder that was once a todo keeps that id as its former one.
import { ITEM_PREFIXES, type Item } from '../../../src-shared/records';
import { IS_TODO, items } from '../../kernel/records/items';
import { highestKey } from '../../kernel/store/ids';
import { earlierTexts, keysChangedSince } from '../../kernel/store/past-changes';
import { idOfUid } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { numberIn } from '../../kernel/store/table';

/** An item's id as a todo, in SQL. It is null for a reminder that never was one. */
export const TODO_ID = `iif(${IS_TODO}, public_id, former_id)`;

export const todoId = (number: number): string => `${ITEM_PREFIXES.todo}-${number}`;

/** It is 0 for anything but a todo's id. */
export const todoNumber = (id: string | null): number => numberIn(id ?? '', ITEM_PREFIXES.todo) ?? 0;

export const highestTodoNumber = (store: Store): number => highestKey(store, ITEM_PREFIXES.todo);

/** Whether TODO.md holds this item. */
export const hasRow = (item: Item | undefined): item is Item => item?.kind === 'todo' && !item.trashedAt;

/** `hasRow` in SQL. */
export const HAS_ROW = `${IS_TODO} AND trashed_at IS NULL`;

/** Those of the ids that name a todo outside Trash, in the order of their numbers. */
export const todosAmong = (store: Store, ids: Iterable<string>): Item[] =>
  items.where(store, `public_id IN (SELECT value FROM json_each(:ids)) AND ${HAS_ROW} ORDER BY number`, {
    ids: JSON.stringify([...ids]),
  });

/**
 * The ids whose rows or files may have changed after a journal entry, including those that no todo has any more.
 * A workstream's file changes with the items that are or were in it.
 */
export function todoIdsChangedSince(store: Store, entry: number): Set<string> {
  const present = store.all<{ text: string; uid: string | null }>(
    'SELECT public_id AS text, workstream_uid AS uid FROM json_each(:keys) CROSS JOIN items ON items.id = value',
    { keys: JSON.stringify(keysChangedSince(store, entry, items.name)) },
  );
  const earlier = earlierTexts(store, items.name, 'public_id', entry);
  const left = earlierTexts(store, items.name, 'workstream_uid', entry).map(({ text }) => text);
  const workstreams = new Set([...present.flatMap(({ uid }) => uid ?? []), ...left]);
  const ids = [...present, ...earlier].map(({ text }) => text);
  return new Set(
    [...ids, ...[...workstreams].map((uid) => idOfUid(store, uid))].filter((id) => todoNumber(id) > 0),
  );
}
