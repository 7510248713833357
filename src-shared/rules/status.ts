import type { Item } from '../records';

/** The status in force: GitHub's, unless the user has set one since. */
export const statusOf = (item: Pick<Item, 'status' | 'observed'>): string =>
  item.observed?.status ?? item.status;
