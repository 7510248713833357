import type { Todo } from '../records';

/** The status in force: GitHub's, unless the user has set one since. */
export const statusOf = (todo: Pick<Todo, 'status' | 'observed'>): string =>
  todo.observed?.status ?? todo.status;
