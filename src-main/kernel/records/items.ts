import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { blankOf } from '../../../src-shared/records/schema';
import type { Instant } from '../../../src-shared/time/day';
import { SEARCH_SLOTS } from '../store/search-index';
import type { Store } from '../store/store';
import { untilChanged } from '../store/until-changed';
import { WITH_AGENT, withAgent } from './agent-runs';
import { ItemTable } from './item-table';

export const items = new ItemTable();

export const OPEN = 'done IS NULL AND trashed_at IS NULL';
export const COMPLETED = 'done IS NOT NULL AND NOT dismissed';

export const IS_TODO = `kind = 'todo'`;
export const IS_REMINDER = `kind = 'reminder'`;

/** How long a todo stays after it is done, and how long Trash keeps anything. */
export const KEEP_DAYS = 30;

/** The items that the user has put in Trash, as opposed to the clean-up. */
export const REMOVED = 'trashed_at IS NOT NULL AND NOT cleaned_up';

/** The open items that follow a pull request or an issue. */
export const FOLLOWED = `observed IS NOT NULL AND ${OPEN}`;

/** The open items that have a condition, whether or not its event has happened. */
export const WITH_WAIT = `id IN (SELECT id FROM items WHERE wait IS NOT NULL) AND ${OPEN}`;

/** `isParked` in SQL. */
export const PARKED = `(wait IS NOT NULL AND wait_state ->> 'status' IS NOT 'ready')`;

/** `isBlocked` in SQL. A status from GitHub takes the place of the user's own. */
export const BLOCKED = `coalesce(observed ->> 'status', status) LIKE '[BLOCKED]%'`;

/** The open items on which either side may have a move. It is quick to find, and `whoseMove` decides. */
const MAY_HAVE_MOVE = `id IN (
  SELECT id FROM items WHERE ${BLOCKED} AND ${OPEN}
  UNION ALL SELECT id FROM items WHERE ${FOLLOWED}
  UNION ALL SELECT id FROM items WHERE ${WITH_WAIT}
  UNION ALL SELECT id FROM items WHERE ${WITH_AGENT}
  UNION ALL SELECT rowid / 8 FROM search
    WHERE search MATCH 'wait OR waiting OR awaiting OR blocked' AND rowid % 8 = ${SEARCH_SLOTS.items}
) AND +done IS NULL AND +trashed_at IS NULL`;

const keptItems = untilChanged<readonly ReturnType<typeof withAgent>[]>();

/** Each comes with the state of its agent, if it has one. */
export const itemsThatMayHaveMove = (store: Store) =>
  keptItems(store, '', () => items.where(store, MAY_HAVE_MOVE).map((item) => withAgent(store, item)));

/** The ids of an item's moves and ended waits that have been notified. They are outside the journal, so Undo notifies nothing again. */
export const alertedMoves = {
  get(store: Store, id: string): string[] {
    const row = store.get<{ ids: string | null }>(
      'SELECT alerted_moves AS ids FROM items WHERE public_id = :id',
      { id },
    );
    return JSON.parse(row?.ids ?? '[]') as string[];
  },
  set(store: Store, id: string, ids: string[]): void {
    store.runUnjournalled(
      'UPDATE items SET alerted_moves = :ids WHERE public_id = :id AND alerted_moves IS NOT :ids',
      {
        id,
        ids: JSON.stringify(ids),
      },
    );
  },
};

export const blankItem = (at: Instant) => blankOf(itemSchema, at);

/** The open items that link to this one as their todo. */
export const linkedTo = (store: Store, { uid }: Pick<Item, 'uid'>): Item[] =>
  items.where(store, `todo_uid = :uid AND ${OPEN}`, { uid });

export const workstreamOf = (
  store: Store,
  { workstreamUid }: Pick<Item, 'workstreamUid'>,
): Item | undefined => (workstreamUid ? items.withUid(store, workstreamUid) : undefined);

/** Returns the record if it may be changed, which means that it exists and is not in Trash. */
export function needEditable<T extends { trashedAt: Instant | null }>(record: T | undefined, id: string): T {
  if (!record) throw new AppError('not-found', `There is no ${id}.`);
  if (record.trashedAt) throw new AppError('conflict', `${id} is in Trash. Restore it first.`);
  return record;
}

/** Neither a row's key nor an id tells an item's age once several computers add items. This order is the same on all. */
export const OLDEST_FIRST = ['created_at', 'number', 'kind'];
export const NEWEST_FIRST = OLDEST_FIRST.map((column) => `${column} DESC`);
