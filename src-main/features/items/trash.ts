import type { CheckedInput } from '../../../src-shared/contract';
import type { Item } from '../../../src-shared/records';
import { addDays, DAY_MS, daysBetween, type Day } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Core } from '../../kernel/core/core';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { daily, type Job } from '../../kernel/core/scheduler';
import { logbook, OF_REMOVED_ITEM } from '../../kernel/records/logbook';
import {
  IS_REMINDER,
  IS_TODO,
  items,
  KEEP_DAYS,
  OPEN,
  REMOVED,
  NEWEST_FIRST,
} from '../../kernel/records/items';
import { listItems, lists } from '../../kernel/records/lists';
import { messages } from '../../kernel/records/messages';
import { backUp } from '../../kernel/store/backups';
import { changedValues, insertedKeys } from '../../kernel/store/journal';
import { purge } from '../../kernel/store/purge';
import type { Store } from '../../kernel/store/store';
import { clockHasJumped, noteClock } from './clock-jumps';
import { readItemPage } from './list';

/** Trash also shows every closed reminder. */
const IN_TRASH_SINCE = `coalesce(trashed_at, iif(${IS_REMINDER}, closed_at, NULL))`;

const SECTIONS = Object.entries({ Todos: IS_TODO, Reminders: IS_REMINDER }).map(([name, kind]) => ({
  name,
  where: `${kind} AND ${IN_TRASH_SINCE} IS NOT NULL`,
  order: [`${IN_TRASH_SINCE} DESC`, ...NEWEST_FIRST],
}));

export const listTrash = (context: Context, query: CheckedInput<'trash.list'>): Page<ItemView> =>
  readItemPage(context, SECTIONS, query);

export const restoreFromTrash = ({ store, now }: Context, item: Item): Item =>
  item.trashedAt
    ? items.update(store, item.id, { trashedAt: null, cleanedUp: false, restoredAt: now.instant })
    : item;

/** An open item links to it, and may need it as proof. */
const LINKED_TO = `EXISTS (SELECT 1 FROM items AS linked WHERE todo_uid = items.uid AND ${OPEN})`;

/** The todos that the next clean-up moves to Trash. */
export const longDoneTodos = (store: Store, today: Day): Item[] =>
  items.where(
    store,
    `${IS_TODO} AND done < :cutoff AND trashed_at IS NULL AND ifnull(restored_at, '') < :cutoff AND NOT ${LINKED_TO}`,
    { cutoff: addDays(today, -KEEP_DAYS) },
  );

/**
 * A Done date that may be an assistant's must not bring the clean-up nearer, so its 30 days count from now.
 * An assistant can set one itself, propose one, or edit the cell in TODO.md, where Tend cannot tell who did.
 */
export function keepBackdatedTodos({ store, now, actor }: Context): void {
  if (actor !== 'agent' && actor !== 'file' && store.entry.command !== 'proposals.approve') return;
  const redated = changedValues(store, items.name, 'done').map(({ key }) => key);
  for (const key of [...redated, ...(actor === 'file' ? [] : insertedKeys(store, items.name))]) {
    const item = items.atKey(store, key);
    if (item?.done && item.done < now.today) items.update(store, item.id, { restoredAt: now.instant });
  }
}

export function collectTrash({ store, now }: Context): number {
  const finished = longDoneTodos(store, now.today);
  store.because(`Done more than ${KEEP_DAYS} days ago`, () => {
    for (const { id } of finished) items.update(store, id, { trashedAt: now.instant, cleanedUp: true });
  });
  return finished.length;
}

/** A workstream's finished items are its progress and its template, so they do not expire before it does. */
const OF_A_WORKSTREAM = `NOT (${REMOVED}) AND EXISTS (SELECT 1 FROM items AS workstream
  WHERE workstream.uid = items.workstream_uid AND type = 'Workstream' AND ifnull(${IN_TRASH_SINCE}, '~') > :cutoff)`;

const EXPIRED_ITEMS = `FROM items WHERE ${IN_TRASH_SINCE} <= :cutoff AND (trashed_at IS NOT NULL OR NOT ${LINKED_TO})
  AND NOT (${OF_A_WORKSTREAM})`;
const EXPIRED_LISTS = 'FROM lists WHERE trashed_at <= :cutoff';
const GOING = `(SELECT uid ${EXPIRED_ITEMS})`;

/** Each table with the keys of its expired rows, in the order of their deletion. */
const EXPIRED = [
  [items, `SELECT id ${EXPIRED_ITEMS}`],
  [
    listItems,
    `SELECT id FROM list_items WHERE trashed_at <= :cutoff OR list_uid IN (SELECT uid ${EXPIRED_LISTS})`,
  ],
  [lists, `SELECT id ${EXPIRED_LISTS}`],
] as const;

/** A message goes with the last record that it is linked to. */
const ORPHANED_MESSAGES = `SELECT id FROM messages WHERE coalesce(reminder_uid, todo_uid) IS NOT NULL
  AND (reminder_uid IS NULL OR reminder_uid IN ${GOING}) AND (todo_uid IS NULL OR todo_uid IN ${GOING})`;

const LINES_OF_REMOVED = `SELECT id FROM logbook WHERE ${OF_REMOVED_ITEM} AND item_uid IN ${GOING}`;

/** The cutoff by which all of Trash has expired. */
export const EVERYTHING = '~';

/** Counts as the Trash page does, where a list is one row. */
export const countExpired = (store: Store, cutoff: string): number =>
  store.count(
    `(SELECT id ${EXPIRED_ITEMS} UNION ALL SELECT id ${EXPIRED_LISTS}
      UNION ALL SELECT id FROM list_items WHERE trashed_at <= :cutoff)`,
    { cutoff },
  );

/** The records that stay must not point at those that go. */
function unlinkExpired(store: Store, params: { cutoff: string }): void {
  for (const { id } of messages.where(store, `reminder_uid IN ${GOING}`, params))
    messages.update(store, id, { reminderId: null });
  for (const { id } of messages.where(store, `todo_uid IN ${GOING}`, params))
    messages.update(store, id, { todoId: null });
  for (const { id, updatedAt } of items.where(store, `todo_uid IN ${GOING}`, params))
    items.update(store, id, { todoId: null, updatedAt });
}

export async function emptyTrash({ core, actor }: TaskContext, { expiredOnly }: CheckedInput<'trash.empty'>) {
  const now = new Date(core.clock().instant);
  const params = { cutoff: expiredOnly ? new Date(+now - KEEP_DAYS * DAY_MS).toISOString() : EVERYTHING };
  if (countExpired(core.store, params.cutoff) === 0) return 0;
  await backUp(core.store.db, core.home, 'purge', now);
  const purged = await core.write(
    { command: 'trash.empty', action: '', actor, stacked: false },
    (context) => {
      const { store } = context;
      const count = countExpired(store, params.cutoff);
      purge(store, messages, ORPHANED_MESSAGES, params);
      purge(store, logbook, LINES_OF_REMOVED, params);
      unlinkExpired(store, params);
      // The former id goes first, because the id that is recorded last is the one that stays on show.
      store.run(
        `REPLACE INTO purged SELECT former_id, uid ${EXPIRED_ITEMS} AND former_id IS NOT NULL`,
        params,
      );
      for (const [table, keys] of EXPIRED) purge(store, table, keys, params);
      for (const feature of core.features) feature.afterPurge?.(context);
      return count;
    },
  );
  core.emit({ type: 'changed', tables: [] });
  return purged;
}

/** Gives everything in Trash its 30 days afresh. */
export function restartTrashClock(store: Store, { today }: Moment): void {
  store.remember('trash.restarted', today);
}

function isRestarting(store: Store, { today }: Moment): boolean {
  const day = store.recall<Day>('trash.restarted');
  // A restart that is dated far ahead was made under a wrong clock, and must not hold Trash until then.
  return day !== undefined && Math.abs(daysBetween(day, today)) < KEEP_DAYS;
}

function canTrustClock(core: Core): Promise<boolean> {
  return core.bookkeep((store) => {
    noteClock(store, core.clock());
    return !clockHasJumped(store, core.clock());
  });
}

export const trashJobs = (core: Core): Job[] => [
  {
    name: 'clean-up',
    isDue: daily,
    run: async () => {
      if (await canTrustClock(core)) await core.call('trash.collect', {}, 'system');
    },
  },
  {
    name: 'empty-trash',
    isDue: daily,
    run: async () => {
      if ((await canTrustClock(core)) && !isRestarting(core.store, core.clock()))
        await core.call('trash.empty', { expiredOnly: true }, 'system');
    },
  },
];
