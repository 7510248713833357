import { AppError } from '../../../src-shared/errors';
import type { Todo } from '../../../src-shared/records';
import { defaultsOf } from '../../../src-shared/records/schema';
import { todoSchema } from '../../../src-shared/records/todo-schema';
import type { Instant } from '../../../src-shared/time/day';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const todos = new Table<Todo>(todoSchema);

export const OPEN_TODO = 'done IS NULL AND trashed_at IS NULL';

/** How long a todo stays after it is done, and how long Trash keeps anything. */
export const KEEP_DAYS = 30;

/**
 * The todos that the user has put in Trash, as opposed to the clean-up. The dates tell most of them apart, even
 * for a todo that was imported or that another computer cleaned up. The journal tells the rest.
 */
export const REMOVED_TODO = `trashed_at IS NOT NULL AND (
  done IS NULL OR trashed_at < date(done, '+${KEEP_DAYS} days') OR EXISTS (
    SELECT 1 FROM changes JOIN journal ON journal.id = entry
    WHERE record = +todos.id AND "table" = 'todos' AND command = 'items.remove'
      AND new ->> 'trashed_at' = todos.trashed_at))`;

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

export const workstreamOf = (
  store: Store,
  { workstreamUid }: Pick<Todo, 'workstreamUid'>,
): Todo | undefined =>
  workstreamUid ? todos.where(store, 'uid = :workstreamUid', { workstreamUid })[0] : undefined;

/** Returns the record if it may be changed, which means that it exists and is not in Trash. */
export function needEditable<T extends { trashedAt: Instant | null }>(record: T | undefined, id: string): T {
  if (!record) throw new AppError('not-found', `There is no ${id}.`);
  if (record.trashedAt) throw new AppError('conflict', `${id} is in Trash. Restore it first.`);
  return record;
}
