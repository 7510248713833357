import type { Item } from '../../../src-shared/records';
import { isBlocked } from '../../../src-shared/rules/blocked';
import type { Instant } from '../../../src-shared/time/day';
import { progress } from '../../kernel/records/github-cache';
import { items } from '../../kernel/records/items';
import { updatesOf } from '../../kernel/store/journal';
import type { Row, Store } from '../../kernel/store/store';

/** When the item last changed in this way. The rows hold only the columns that changed. */
const lastChangedAt = (
  store: Store,
  { id }: Item,
  fits: (old: Row, next: Row) => boolean,
): Instant | undefined =>
  updatesOf(store, items.name, items.findKey(store, id)).find(({ old, next }) => fits(old, next))?.at;

const hasBlockedStatus = ({ status }: Row) => typeof status === 'string' && isBlocked(status);

/** When a review was blocked. It is unknown for one that arrived blocked, as from a file. */
export const blockedAt = (store: Store, todo: Item): Instant | undefined =>
  progress.get(store, todo.uid)?.blockedBy ??
  lastChangedAt(store, todo, (old, next) => hasBlockedStatus(next) && !hasBlockedStatus(old));

/** When a todo was removed or finished. It is undefined for an open one. */
export function closedAt(store: Store, todo: Item): Instant | undefined {
  if (todo.trashedAt || !todo.done) return todo.trashedAt ?? undefined;
  return lastChangedAt(store, todo, (_old, next) => Boolean(next.done)) ?? `${todo.done}T00:00:00.000Z`;
}
