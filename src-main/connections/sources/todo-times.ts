import type { Item } from '../../../src-shared/records';
import type { Instant } from '../../../src-shared/time/day';
import { progress } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

/** When the todo last changed in the way that `change`, a condition on the journal's `old` and `new`, describes. */
const lastChangedAt = (store: Store, { id }: Item, change: string): Instant | undefined =>
  store.get<{ at: string }>(
    `SELECT at FROM changes JOIN journal ON journal.id = entry
     WHERE "table" = 'todos' AND record = :key AND ${change} ORDER BY changes.id DESC`,
    { key: items.keyOf(id) },
  )?.at;

/** When a review was blocked. It is unknown for one that arrived blocked, as from a file. */
export const blockedAt = (store: Store, todo: Item): Instant | undefined =>
  progress.get(store, todo.id)?.blockedBy ??
  lastChangedAt(store, todo, `new ->> 'status' LIKE '[BLOCKED]%' AND old ->> 'status' NOT LIKE '[BLOCKED]%'`);

/** When a todo was removed or finished. It is undefined for an open one. */
export function closedAt(store: Store, todo: Item): Instant | undefined {
  if (todo.trashedAt || !todo.done) return todo.trashedAt ?? undefined;
  const finishing = `old IS NOT NULL AND new ->> 'done' IS NOT NULL`;
  return lastChangedAt(store, todo, finishing) ?? `${todo.done}T00:00:00.000Z`;
}
