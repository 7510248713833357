import * as z from 'zod';
import { LIMITS } from '../limits';
import type { ItemView, Page, WaitingView } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

/** The todos that the day's pick offers for one reason. `total` counts those that are not listed too. */
export interface Candidates {
  reason: 'carried' | 'due' | 'new';
  total: number;
  todos: ItemView[];
}

/** An item in Today, with what the sweep asks about it. The question's id is that of its proposal. */
export type TodayRow = ItemView & { question?: { id: string; why: string; byModel: boolean } };

/** What can become of an overdue item, besides a new date. */
export const SORT_OUT_ANSWERS = ['done', 'today', 'someday', 'drop'] as const;

const someOrNoIds = () => z.array(field.id()).max(LIMITS.batch).default([]);

/** This many days have a section each in Upcoming. Later ones are grouped by month. */
export const SEPARATE_DAYS = 14;

export const todayContract = {
  /**
   * By effective priority, then due. `grouped` gives the window's sections and hand order instead: Your move,
   * Today, and what is behind the overdue line, which `fold` leaves out.
   */
  'today.list': read<Page<TodayRow>>()('anyone', () =>
    z.strictObject({
      grouped: z.boolean().default(false),
      fold: z.boolean().default(false),
      area: field.domain().optional(),
      ...field.slice(),
    }),
  ),
  /** Everything in Today that is overdue, oldest first. */
  'today.overdue': read<Page<TodayRow>>()('anyone', () =>
    z.strictObject({ area: field.domain().optional(), ...field.slice() }),
  ),
  /** What the overdue line says, or null while there is none. `total` also counts the overdue rows above it. */
  'today.folded': read<{ count: number; total: number; oldestDays: number } | null>()('user', () =>
    z.strictObject({ area: field.domain().optional() }),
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

  /** Puts an item before or after another one in the same section of Today, as that shows under `area`. */
  'today.move': write<ItemView>('Reordered')('user', () =>
    z.strictObject({
      id: field.id(),
      side: z.enum(['before', 'after']),
      other: field.id(),
      area: field.domain().optional(),
    }),
  ),
  /** What was completed today. A repeat has moved on since, so it is open again. */
  'today.finished': read<{ total: number; rows: ItemView[] }>()('anyone', () =>
    z.strictObject({ area: field.domain().optional(), limit: z.int().min(0).default(50) }),
  ),
  /** What the day's pick offers. It is null once today's pick has been answered. */
  'today.candidates': read<Candidates[] | null>()('user', () =>
    z.strictObject({
      area: field.domain().optional(),
      /** How many of each kind to list, in place of the first few. */
      limit: z.int().min(1).optional(),
    }),
  ),
  /** Answers the day's pick. With no ids it skips it. */
  'today.pick': write<null>('Planned')('user', () =>
    z.strictObject({ plan: someOrNoIds(), unplan: someOrNoIds() }),
  ),
};
