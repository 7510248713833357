import * as z from 'zod';
import type { LogbookLine } from '../records/logbook-schema';
import type { ItemDetail, ItemView, Page, SearchHit } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';

/** Commands that treat todos and reminders alike. */
const newDate = () =>
  z.strictObject({
    due: field.due().nullable(),
    dueThrough: field.day().optional(),
    secondPass: field.due().optional(),
  });

export const itemContract = {
  'items.get': read<ItemDetail>()('anyone', field.oneId),
  /** A repeating reminder moves on to its next occurrence. */
  'items.complete': write<ItemView[]>('Completed')('anyone', field.someIds),
  /**
   * Moves a repeat on to its next occurrence, without claiming that this one was done. `others` says what
   * becomes of items that do not repeat, which are otherwise refused.
   */
  'items.skip': write<ItemView[]>('Skipped')('anyone', () =>
    z.strictObject({ ids: field.ids(), others: z.enum(['dismiss', 'clear-date']).optional() }),
  ),
  /** The present occurrence stays, and no other follows it. */
  'items.endSeries': write<ItemView[]>('Ended the series of')('anyone', field.someIds),
  /** The latest completed occurrences of a repeat. */
  'items.completions': read<LogbookLine[]>()('anyone', () =>
    z.strictObject({ id: field.id(), limit: z.int().min(0).default(10) }),
  ),
  'items.reopen': write<ItemView[]>('Reopened')('anyone', field.someIds),
  /** Null wakes them. */
  'items.snooze': write<ItemView[]>('Snoozed')('anyone', () =>
    z.strictObject({ ids: field.ids(), until: field.due().nullable(), secondPass: field.due().optional() }),
  ),
  'items.reschedule': write<ItemView[]>('Rescheduled')('anyone', () =>
    newDate().extend({
      ids: field.ids(),
      /** A day alone leaves each item its own time of day. */
      keepTimes: z.boolean().default(false),
      /** The items, by id, that get another date than the rest. */
      own: z.record(z.string(), newDate()).default({}),
    }),
  ),
  'items.followSpans': write<null>('Kept up with its days')('app', field.nothing),
  'items.prioritise': write<ItemView[]>('Changed the priority of')('anyone', () =>
    z.strictObject({ ids: field.ids(), priority: field.priority() }),
  ),
  'items.appendNote': write<ItemView>('Added a note to')('anyone', () =>
    z.strictObject({ id: field.id(), text: field.longText() }),
  ),
  /** `step` is a step's number, counted from 1, or words that only one step has. */
  'items.tickStep': write<ItemView>('Changed a step of')('anyone', () =>
    z.strictObject({ id: field.id(), step: field.title(), done: z.boolean() }),
  ),
  'items.remove': write<ItemView[]>('Removed')('user', field.someIds),
  'items.restore': write<ItemView[]>('Restored')('user', field.someIds),
  /** `trash` includes what is in Trash, and `guess` forgives one slip. A command that acts on a hit sets neither. */
  'items.search': read<SearchHit[]>()('anyone', () =>
    z.strictObject({
      text: field.line(),
      limit: z.int().min(0).default(50),
      trash: z.boolean().default(false),
      guess: z.boolean().default(false),
    }),
  ),

  'trash.list': read<Page<ItemView>>()('user', () =>
    z.strictObject({ ...field.textFilter(), ...field.slice() }),
  ),
  /** Moves long-finished todos to Trash. */
  'trash.collect': write<number>('Cleaned up')('app', field.nothing),
  /** Backs the store up, then deletes for good: everything, or only what has had its 30 days. */
  'trash.empty': task<number>()('user', () => z.strictObject({ expiredOnly: z.boolean().default(false) })),
};
