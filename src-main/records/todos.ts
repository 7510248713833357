import { AppError } from '../../src-shared/errors';
import type { Todo } from '../../src-shared/records';
import type { Instant } from '../../src-shared/time/day';
import { DEFAULT_PRIORITY } from '../../src-shared/todos/priority';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const TRACKED_FIELDS = {
  checklist: 'json',
  labels: 'json',
  domain: 'plain',
  snoozedUntil: 'plain',
  origin: 'plain',
  createdAt: 'plain',
  updatedAt: 'plain',
  trashedAt: 'plain',
} as const;

export const todos = new Table<Todo>({
  name: 'todos',
  prefix: 'TODO',
  title: 'description',
  fields: {
    description: 'plain',
    type: 'plain',
    status: 'plain',
    ownPriority: 'plain',
    adjustment: 'json',
    due: 'plain',
    done: 'plain',
    notes: 'plain',
    starred: 'flag',
    links: 'json',
    alias: 'plain',
    restoredAt: 'plain',
    work: 'json',
    observed: 'json',
    ...TRACKED_FIELDS,
  },
});

export const OPEN_TODO = 'done IS NULL AND trashed_at IS NULL';

export const BLOCKED = `coalesce(observed ->> 'status', status) LIKE '[BLOCKED]%'`;

export const blankTracked = (at: Instant) => ({
  checklist: [],
  labels: [],
  domain: null,
  snoozedUntil: null,
  origin: null,
  createdAt: at,
  updatedAt: at,
  trashedAt: null,
});

export const blankTodo = (at: Instant): Omit<Todo, 'id' | 'description'> => ({
  type: 'General',
  status: '',
  ownPriority: DEFAULT_PRIORITY,
  adjustment: null,
  due: null,
  done: null,
  notes: '',
  starred: false,
  links: [],
  alias: null,
  restoredAt: null,
  work: null,
  observed: null,
  ...blankTracked(at),
});

/** By its id or its alias. */
export function findTodo(store: Store, id: string): Todo | undefined {
  return todos.get(store, id) ?? todos.where(store, 'alias = :id', { id })[0];
}

/** A record that may be changed: it exists and is not in Trash. */
export function editable<T extends { trashedAt: Instant | null }>(record: T | undefined, id: string): T {
  if (!record) throw new AppError('not-found', `There is no ${id}.`);
  if (record.trashedAt) throw new AppError('conflict', `${id} is in Trash. Restore it first.`);
  return record;
}
