import * as z from 'zod';
import { ITEM_KINDS, REMINDER_STATUSES, TODO_TYPES } from '../records';
import { itemSchema } from '../records/item-schema';
import type { LogbookLine } from '../records/logbook-schema';
import { TODO_SHOWS, TODO_SORTS } from '../records/saved-filter';
import { inputOf } from '../records/schema';
import { wait } from '../records/wait-fields';
import type { ItemDetail, ItemView, Page, SearchHit } from '../rules/views';
import { irreversible, read, write } from './define';
import * as field from './fields';

const newDate = () =>
  z.strictObject({
    due: field.due().nullable(),
    dueThrough: field.day().optional(),
    secondPass: field.due().optional(),
  });

/** Commands call the user's own priority `priority`. Null leaves it to the guidelines. */
export const itemFields = () =>
  inputOf(itemSchema).extend({ priority: field.priority().nullable() }).partial();

const kind = () => z.enum(ITEM_KINDS);

/** One set of commands serves todos and reminders. */
/**
 * `trash` includes what is in Trash and the Logbook's lines of what has left it, and `guess` forgives one slip.
 * A command that acts on a hit sets neither.
 */
const searchQuery = () =>
  z.strictObject({
    text: field.line(),
    limit: z.int().min(0).default(50),
    only: z.enum(['todo', 'reminder', 'list-item']).optional(),
    trash: z.boolean().default(false),
    guess: z.boolean().default(false),
  });

export const itemContract = {
  'items.add': write<ItemView>('Added')('anyone', () =>
    itemFields()
      .required({ description: true })
      .extend({
        kind: kind().default('todo'),
        /** The item goes at the end of this workstream. */
        workstream: field.id().optional(),
      }),
  ),
  /** A day in `done` completes the item, and null reopens it. A new `kind` gives it an id of that kind. */
  'items.update': write<ItemView>('Edited')('anyone', () =>
    itemFields().extend({ id: field.id(), kind: kind().optional() }),
  ),
  'items.changeKind': write<ItemView[]>('Changed the kind of')('anyone', () =>
    z.strictObject({ ids: field.ids(), kind: kind() }),
  ),
  /** Closes without the claim that it was done. This ends the series of an item that repeats. */
  'items.dismiss': write<ItemView[]>('Dismissed')('anyone', field.someIds),
  /** Null takes the plan away. */
  'items.plan': write<ItemView[]>('Planned')('anyone', () =>
    z.strictObject({ ids: field.ids(), planned: field.plan().nullable() }),
  ),
  /** Gives items one When and ends any other. A string holds the user's words, such as “waiting on Legal”. */
  'items.setWhen': write<ItemView[]>('Changed When for')('anyone', () =>
    z.strictObject({
      ids: field.ids(),
      when: z
        .union([
          field.title(),
          z.strictObject({ planned: field.plan() }),
          z.strictObject({ wait: wait() }),
          z.strictObject({ blocked: field.line() }),
        ])
        .nullable(),
      /** A deadline before the new day moves to that day, and Someday removes it. */
      moveDeadline: z.boolean().default(false),
      locale: z.string().max(100).default('en-US'),
    }),
  ),
  /** Ends the user's moves on these items, until something new happens. */
  'moves.markSeen': write<ItemView[]>('Marked as seen')('anyone', field.someIds),
  /** The user has nudged whoever these items wait for, which starts another five working days. */
  'moves.markChased': write<ItemView[]>('Chased')('anyone', field.someIds),
  /** Gives a wait another five working days before it is chased, without a nudge. */
  'waits.keep': write<ItemView>('Kept waiting for')('user', field.oneId),
  /** Clears an item's condition and plans the item for today. */
  'waits.end': write<ItemView>('Stopped waiting')('anyone', field.oneId),
  /** Sets the due dates of repeats in named zones for the zone that the user is in now. */
  'items.followZones': write<null>('Adjusted to your time zone')('app', field.nothing),
  'items.get': read<ItemDetail>()('anyone', field.oneId),
  /** A repeat moves on to its next occurrence. */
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
  /** Null wakes them, unless `untilActivity` snoozes them until something happens on GitHub. */
  'items.snooze': write<ItemView[]>('Snoozed')('anyone', () =>
    z.strictObject({
      ids: field.ids(),
      until: field.due().nullable(),
      untilActivity: z.boolean().default(false),
      secondPass: field.due().optional(),
    }),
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
    z.strictObject({ ids: field.ids(), priority: field.priority().nullable() }),
  ),
  /** Null leaves the area to the item's links and its workstream. */
  'items.setArea': write<ItemView[]>('Changed the area of')('anyone', () =>
    z.strictObject({ ids: field.ids(), domain: field.domain().nullable() }),
  ),
  'items.appendNote': write<ItemView>('Added a note to')('anyone', () =>
    z.strictObject({ id: field.id(), text: field.longText() }),
  ),
  /** `step` is a step's number, counted from 1, or words that only one step has. */
  'items.tickStep': write<ItemView>('Changed a step of')('anyone', () =>
    z.strictObject({ id: field.id(), step: field.title(), done: z.boolean() }),
  ),
  /** With `withSteps`, a workstream takes its open items along. Restoring it brings them back. */
  'items.remove': write<ItemView[]>('Removed')('user', () =>
    z.strictObject({ ids: field.ids(), withSteps: z.boolean().optional() }),
  ),
  'items.restore': write<ItemView[]>('Restored')('user', field.someIds),
  'items.search': read<SearchHit[]>()('anyone', searchQuery),
  /** The same hits, and how many there are without the limit. */
  'items.searchAndCount': read<{ hits: SearchHit[]; total: number }>()('anyone', searchQuery),

  'todos.list': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({
      show: z.enum(TODO_SHOWS).default('open'),
      area: field.domain().optional(),
      type: z.enum(TODO_TYPES).optional(),
      label: field.title().optional(),
      ...field.textFilter(),
      sort: z.enum(TODO_SORTS).default('priority'),
      ...field.slice(),
    }),
  ),
  'reminders.list': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({
      status: z.enum([...REMINDER_STATUSES, 'all']).default('open'),
      /** `domain` is the user's word alone. Under an `area`, those that have none show too. */
      domain: field.domain().optional(),
      area: field.domain().optional(),
      todoId: field.id().optional(),
      ...field.textFilter(),
      ...field.slice(),
    }),
  ),

  'trash.list': read<Page<ItemView>>()('user', () =>
    z.strictObject({ ...field.textFilter(), ...field.slice() }),
  ),
  /** Moves long-finished todos to Trash. */
  'trash.collect': write<number>('Cleaned up')('app', field.nothing),
  /** Backs the store up, then deletes for good: everything, or only what has had its 30 days. */
  /** What emptying Trash would delete. A list counts once, with everything on it. */
  'trash.count': read<number>()('user', field.nothing),
  'trash.empty': irreversible<number>('Emptied Trash')('user', () =>
    z.strictObject({ expiredOnly: z.boolean().default(false) }),
  ),
};
