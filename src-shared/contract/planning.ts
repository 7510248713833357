import * as z from 'zod';
import { LIMITS } from '../limits';
import type { ItemView, TodoView } from '../views';
import { read, write } from './define';
import * as field from './fields';

/** A todo that the day's pick offers, and why. */
export interface Candidate {
  reason: 'carried' | 'due' | 'new';
  todo: TodoView;
}

const someOrNoIds = () => z.array(field.id()).max(LIMITS.batch).default([]);

export const planningContract = {
  /** Null takes the plan away. */
  'todos.plan': write<TodoView[]>('Planned')('anyone', () =>
    z.strictObject({ ids: field.ids(), planned: field.plan().nullable() }),
  ),
  /** Puts an item before or after another one in the same section of Today. */
  'today.move': write<ItemView>('Reordered')('user', () =>
    z.strictObject({ id: field.id(), side: z.enum(['before', 'after']), other: field.id() }),
  ),
  /** What was completed today. A repeat has moved on since, so it is open again. */
  'today.finished': read<{ total: number; rows: ItemView[] }>()('anyone', () =>
    z.strictObject({ area: field.domain().optional(), limit: z.int().min(0).default(50) }),
  ),
  /** What the day's pick offers. It is null once today's pick has been answered. */
  'today.candidates': read<Candidate[] | null>()('user', () =>
    z.strictObject({ area: field.domain().optional() }),
  ),
  /** Answers the day's pick. With no ids it skips it. */
  'today.pick': write<null>('Planned')('user', () =>
    z.strictObject({ plan: someOrNoIds(), unplan: someOrNoIds() }),
  ),
};
