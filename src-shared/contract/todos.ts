import * as z from 'zod';
import { TODO_TYPES } from '../records';
import { TODO_SHOWS, TODO_SORTS } from '../records/saved-filter';
import { inputOf } from '../records/schema';
import { todoSchema } from '../records/todo-schema';
import type { Page, TodoView } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

/** Commands call the user's own priority `priority`, as they do for a reminder. */
export const todoFields = () => inputOf(todoSchema).extend({ priority: field.priority() });

export const todoContract = {
  'todos.list': read<Page<TodoView>>()('anyone', () =>
    z.strictObject({
      show: z.enum(TODO_SHOWS).default('open'),
      type: z.enum(TODO_TYPES).optional(),
      label: field.title().optional(),
      ...field.textFilter(),
      sort: z.enum(TODO_SORTS).default('priority'),
      ...field.slice(),
    }),
  ),
  'todos.add': write<TodoView>('Added')('anyone', () =>
    todoFields().partial().required({ description: true }),
  ),
  /** Ends the user's moves on these todos, until something new happens. */
  'moves.markSeen': write<TodoView[]>('Marked as seen')('anyone', field.someIds),
  /** Clears a todo's condition and plans the todo for today. */
  'waits.end': write<TodoView>('Stopped waiting')('anyone', field.oneId),
  'todos.skip': write<TodoView>('Skipped')('anyone', field.oneId),
  'todos.update': write<TodoView>('Edited')('anyone', () =>
    todoFields().partial().extend({ id: field.id() }),
  ),
};
