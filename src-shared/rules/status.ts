import type { Item } from '../records';

/** A snooze that ends when something happens on GitHub, rather than at a time. */
export const UNTIL_ACTIVITY = '9999-12-31';

/** The status in force: GitHub's, unless the user has set one since. */
export const statusOf = (todo: Pick<Item, 'status' | 'observed'>): string =>
  todo.observed?.status ?? todo.status;
