import { AppError } from '../../src-shared/errors';
import type { Todo } from '../../src-shared/records';
import { defaultsOf } from '../../src-shared/records/schema';
import { todoSchema } from '../../src-shared/records/todo-schema';
import type { Instant } from '../../src-shared/time/day';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const todos = new Table<Todo>(todoSchema);

export const OPEN_TODO = 'done IS NULL AND trashed_at IS NULL';

/** The open todos that follow a pull request or an issue. Only these can have a move of the user's. */
export const FOLLOWED = `observed IS NOT NULL AND ${OPEN_TODO}`;

/** The open todos that have a condition, whether or not its event has happened. */
export const WITH_WAIT = `id IN (SELECT id FROM todos WHERE wait IS NOT NULL) AND ${OPEN_TODO}`;

/** `isParked` in SQL. */
export const PARKED = `(wait IS NOT NULL AND wait_state ->> 'status' IS NOT 'ready')`;

/** The ids of a todo's moves and ended waits that have been notified. They are outside the journal, so Undo notifies nothing again. */
export const alertedMoves = {
  get(store: Store, id: string): string[] {
    const row = store.get<{ ids: string | null }>('SELECT alerted_moves AS ids FROM todos WHERE id = :key', {
      key: todos.keyOf(id),
    });
    return JSON.parse(row?.ids ?? '[]') as string[];
  },
  set(store: Store, id: string, ids: string[]): void {
    store.runUnjournalled(
      'UPDATE todos SET alerted_moves = :ids WHERE id = :key AND alerted_moves IS NOT :ids',
      {
        key: todos.keyOf(id),
        ids: JSON.stringify(ids),
      },
    );
  },
};

/** `isBlocked` in SQL. A status from GitHub takes the place of the user's own. */
export const BLOCKED = `coalesce(observed ->> 'status', status) LIKE '[BLOCKED]%'`;

export const blankTodo = (at: Instant): Omit<Todo, 'id' | 'uid' | 'description'> => ({
  ...defaultsOf(todoSchema),
  createdAt: at,
  updatedAt: at,
});

/** Finds a todo by its id or its alias. */
export function findTodo(store: Store, id: string): Todo | undefined {
  return todos.get(store, id) ?? todos.where(store, 'alias = :id', { id })[0];
}

/** Returns the record if it may be changed, which means that it exists and is not in Trash. */
export function needEditable<T extends { trashedAt: Instant | null }>(record: T | undefined, id: string): T {
  if (!record) throw new AppError('not-found', `There is no ${id}.`);
  if (record.trashedAt) throw new AppError('conflict', `${id} is in Trash. Restore it first.`);
  return record;
}
