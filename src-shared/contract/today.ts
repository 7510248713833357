import * as z from 'zod';
import { LIMITS } from '../limits';
import type { ItemView, Page, WaitingView } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

/** A todo that the day's pick offers, and why. */
export interface Candidate {
  reason: 'carried' | 'due' | 'new';
  todo: ItemView;
}

/** What can become of an overdue item, besides a new date. */
export const SORT_OUT_ANSWERS = ['done', 'today', 'someday', 'drop'] as const;

const someOrNoIds = () => z.array(field.id()).max(LIMITS.batch).default([]);

export const todayContract = {
  /** By effective priority, then due. `grouped` puts what is overdue first, then the user's moves, the day's plans and later times. Once the user has ordered Today by hand, it is always grouped. */
  'today.list': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({
      grouped: z.boolean().default(false),
      area: field.domain().optional(),
      ...field.slice(),
    }),
  ),
  /** Everything in Today that is overdue, oldest first. */
  'today.overdue': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({ area: field.domain().optional(), ...field.slice() }),
  ),
  /** Deals with missed deadlines. None of the items is overdue afterwards, and no series ends. */
  'today.sortOut': write<ItemView[]>('Sorted out')('anyone', () =>
    z.strictObject({ ids: field.ids(), answer: z.union([z.enum(SORT_OUT_ANSWERS), field.due()]) }),
  ),
  'today.counts': read<{ today: number; overdue: number; todos: number; reminders: number }>()(
    'anyone',
    field.nothing,
  ),

  /** Sections are named for their day, or further off for their month (`YYYY-MM`). */
  'upcoming.list': read<Page<ItemView>>()('anyone', () => z.strictObject(field.slice())),
  /** Sections are named for who has to act. The longest wait comes first. */
  'waiting.list': read<Page<WaitingView>>()('anyone', () => z.strictObject(field.slice())),
  'waiting.count': read<number>()('anyone', field.nothing),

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
