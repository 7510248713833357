import * as z from 'zod';
import { LIMITS } from '../limits';
import { TODO_TYPES } from '../records';
import type { Page, TodoView } from '../views';
import { read, write } from './define';
import * as field from './fields';

export const todoFields = () =>
  z.strictObject({
    description: field.title(),
    type: z.enum(TODO_TYPES),
    status: field.line(),
    priority: field.priority(),
    due: field.due().nullable(),
    done: field.day().nullable(),
    notes: field.longText(),
    checklist: field.checklist(),
    starred: z.boolean(),
    links: z.array(field.url()).max(LIMITS.labels),
    labels: field.labels(),
    domain: field.domain().nullable(),
    work: z
      .object({
        goal: field.longText(),
        issue: field.url().nullable(),
        pulls: z
          .array(
            z.object({
              ref: field.title(),
              title: field.line().default(''),
              status: field.line().default(''),
            }),
          )
          .max(LIMITS.labels),
      })
      .nullable(),
  });

export const todoContract = {
  'todos.list': read<Page<TodoView>>()('anyone', () =>
    z.strictObject({
      show: z.enum(['open', 'due-soon', 'starred', 'blocked', 'snoozed', 'done', 'all']).default('open'),
      type: z.enum(TODO_TYPES).optional(),
      text: field.line().optional(),
      sort: z.enum(['priority', 'due', 'newest', 'title', 'type']).default('priority'),
      ...field.slice(),
    }),
  ),
  'todos.add': write<TodoView>('Added')('anyone', () =>
    todoFields().partial().required({ description: true }),
  ),
  'todos.update': write<TodoView>('Edited')('anyone', () =>
    todoFields().partial().extend({ id: field.id() }),
  ),
};
