import type { Item } from '../records';

/** The status in force: GitHub's, unless the user has set one since. */
export const statusOf = (todo: Pick<Item, 'status' | 'observed'>): string =>
  todo.observed?.status ?? todo.status;
