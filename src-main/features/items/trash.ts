import type { CheckedInput } from '../../../src-shared/contract';
import type { Todo } from '../../../src-shared/records';
import { addDays, daysBetween, type Day } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Core } from '../../kernel/core/core';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { daily, type Job } from '../../kernel/core/scheduler';
import { OF_REMOVED_ITEM } from '../../kernel/records/logbook';
import { messages, OPEN_REMINDER, reminders } from '../../kernel/records/reminders';
import { KEEP_DAYS, todos } from '../../kernel/records/todos';
import { backUp } from '../../kernel/store/backups';
import { purge } from '../../kernel/store/journal';
import { readPage, type Section } from '../../kernel/store/pages';
import { readFiltered, type TextFilter } from '../../kernel/store/search';
import type { Store } from '../../kernel/store/store';
import { clockHasJumped, noteClock } from './clock-jumps';
import { rowViewer } from './find';

const REMINDER_TRASHED_AT = 'coalesce(trashed_at, closed_at)';

const sectionsFor = (filter: TextFilter): Section[] => [
  {
    name: 'Todos',
    from: [{ table: 'todos', where: `trashed_at IS NOT NULL AND ${filter('todos').where}` }],
    order: ['trashed_at DESC', 'id DESC'],
  },
  {
    name: 'Reminders',
    from: [
      { table: 'reminders', where: `${REMINDER_TRASHED_AT} IS NOT NULL AND ${filter('reminders').where}` },
    ],
    order: [`${REMINDER_TRASHED_AT} DESC`, 'id DESC'],
  },
];

export function listTrash({ store, now }: Context, query: CheckedInput<'trash.list'>): Page<ItemView> {
  return readFiltered(store, query, (filter) =>
    readPage(store, sectionsFor(filter), filter('todos').params, query, rowViewer(now.today)),
  );
}

/** The todos that the next clean-up moves to Trash. */
export const longDoneTodos = (store: Store, today: Day): Todo[] =>
  todos.where(
    store,
    `done < :cutoff AND trashed_at IS NULL AND ifnull(restored_at, '') < :cutoff
     AND NOT EXISTS (SELECT 1 FROM reminders WHERE todo_id = 'TODO-' || todos.id AND ${OPEN_REMINDER})`,
    { cutoff: addDays(today, -KEEP_DAYS) },
  );

/**
 * A Done date that may be an assistant's must not bring the clean-up nearer, so its 30 days count from now.
 * An assistant can set one itself, propose one, or edit the cell in TODO.md, where Tend cannot tell who did.
 */
export function keepBackdatedTodos({ store, now, actor }: Context): void {
  const { id: entry, command, touched } = store.entry;
  if (!touched.has(todos.name)) return;
  if (actor !== 'agent' && actor !== 'file' && command !== 'proposals.approve') return;
  const backdated = todos.where(
    store,
    `done < :today AND id IN (SELECT record FROM changes WHERE entry = :entry AND "table" = 'todos'
       AND iif(old IS NULL, :actor != 'file', new ->> 'done' IS NOT NULL))`,
    { today: now.today, entry, actor },
  );
  for (const { id } of backdated) todos.update(store, id, { restoredAt: now.instant });
}

export function collectTrash({ store, now }: Context): number {
  const finished = longDoneTodos(store, now.today);
  store.because(`Done more than ${KEEP_DAYS} days ago`, () => {
    for (const { id } of finished) todos.update(store, id, { trashedAt: now.instant });
  });
  return finished.length;
}

const EXPIRED_TODOS = 'SELECT id FROM todos WHERE trashed_at <= :cutoff';
const EXPIRED_REMINDERS = `SELECT id FROM reminders WHERE ${REMINDER_TRASHED_AT} <= :cutoff`;
const EXPIRED_TODO_IDS = `SELECT 'TODO-' || id FROM (${EXPIRED_TODOS})`;
const EXPIRED_REMINDER_IDS = `SELECT 'REM-' || id FROM (${EXPIRED_REMINDERS})`;
const EXPIRED_LISTS = 'SELECT id FROM lists WHERE trashed_at <= :cutoff';
const EXPIRED_ITEMS = `SELECT id FROM list_items WHERE trashed_at <= :cutoff OR list_id IN (SELECT 'LIST-' || id FROM (${EXPIRED_LISTS}))`;
/** In the order of their deletion. */
const EXPIRED = {
  todos: EXPIRED_TODOS,
  reminders: EXPIRED_REMINDERS,
  list_items: EXPIRED_ITEMS,
  lists: EXPIRED_LISTS,
};
/** A message goes with the last record that it is linked to. */
const ORPHANED_MESSAGES = `SELECT id FROM messages WHERE coalesce(reminder_id, todo_id) IS NOT NULL
  AND (reminder_id IS NULL OR reminder_id IN (${EXPIRED_REMINDER_IDS}))
  AND (todo_id IS NULL OR todo_id IN (${EXPIRED_TODO_IDS}))`;

const LINES_OF_REMOVED = `SELECT id FROM logbook WHERE ${OF_REMOVED_ITEM} AND item_id IN (${EXPIRED_REMINDER_IDS} UNION ALL ${EXPIRED_TODO_IDS})`;

const hasTrash = (store: Store, cutoff: string) =>
  store.get(Object.values(EXPIRED).join(' UNION ALL '), { cutoff }) !== undefined;

/** The records that stay must not point at those that go. */
function unlinkExpired(store: Store, params: { cutoff: string }): void {
  for (const { id } of messages.where(store, `reminder_id IN (${EXPIRED_REMINDER_IDS})`, params))
    messages.update(store, id, { reminderId: null });
  for (const { id } of messages.where(store, `todo_id IN (${EXPIRED_TODO_IDS})`, params))
    messages.update(store, id, { todoId: null });
  for (const { id, updatedAt } of reminders.where(store, `todo_id IN (${EXPIRED_TODO_IDS})`, params))
    reminders.update(store, id, { todoId: null, updatedAt });
}

export async function emptyTrash({ core, actor }: TaskContext, { expiredOnly }: CheckedInput<'trash.empty'>) {
  const now = new Date(core.clock().instant);
  const params = { cutoff: expiredOnly ? new Date(+now - KEEP_DAYS * 86_400_000).toISOString() : '~' };
  if (!hasTrash(core.store, params.cutoff)) return 0;
  await backUp(core.store.db, core.home, 'purge', now);
  const purged = await core.write(
    { command: 'trash.empty', action: '', actor, stacked: false },
    (context) => {
      const { store } = context;
      purge(store, 'messages', ORPHANED_MESSAGES, params);
      purge(store, 'logbook', LINES_OF_REMOVED, params);
      unlinkExpired(store, params);
      const count = Object.entries(EXPIRED).reduce(
        (sum, [table, keys]) => sum + purge(store, table, keys, params),
        0,
      );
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
