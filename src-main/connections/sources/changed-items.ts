import type { Item } from '../../../src-shared/records';
import { items } from '../../kernel/records/items';
import { PENDING } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';

/** The items that the running write has changed so far. */
export const changedItems = (store: Store): Item[] =>
  items.touched(store).flatMap((id) => items.get(store, id) ?? []);

/** The same, but none unless a proposal that fits `where` is pending, so that most writes read nothing. */
export const changedWhilePending = (store: Store, where: string): Item[] =>
  store.entry.touched.has(items.name) && store.count(`proposals WHERE ${PENDING} AND ${where}`) > 0
    ? changedItems(store)
    : [];
