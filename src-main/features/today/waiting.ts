import type { CheckedInput } from '../../../src-shared/contract';
import type { Item } from '../../../src-shared/records';
import type { MoveKind } from '../../../src-shared/records/move';
import { isBlocked } from '../../../src-shared/rules/blocked';
import { whoseMove } from '../../../src-shared/rules/move';
import { nudgeFor } from '../../../src-shared/rules/nudge';
import { awaitedLabel, awaitedRef, isParked } from '../../../src-shared/rules/wait';
import { saysWaiting, whoIsAwaited } from '../../../src-shared/rules/waiting';
import type { Page, ItemView, WaitingView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { BLOCKED, FOLLOWED, items, OPEN, WITH_WAIT } from '../../kernel/records/items';
import { updatesOf } from '../../kernel/store/journal';
import { SEARCH_SLOTS } from '../../kernel/store/search-index';
import type { Row, Store } from '../../kernel/store/store';

const MOST = 2000;
const NOBODY_NAMED = 'Someone else';
const OTHER_TODOS = 'Your other todos';

const MENTIONS_WAITING = `SELECT rowid / 8 FROM search WHERE search MATCH 'wait OR waiting OR awaiting' AND rowid % 8 = ${SEARCH_SLOTS.items}`;

const MACHINES: Partial<Record<MoveKind, string>> = { 'await-ci': 'CI', 'await-queue': 'Merge queue' };

const statusIn = ({ observed, status }: Row): string | null =>
  (JSON.parse(String(observed ?? null)) as Item['observed'])?.status ??
  (status as string | undefined) ??
  null;

/** When its status last changed. Rewording a block does not start the wait again. */
const statusChangedAt = (store: Store, { id }: ItemView): string | undefined =>
  updatesOf(store, items.name, items.findKey(store, id)).find(({ old, next }) => {
    const [before, after] = [statusIn(old), statusIn(next)];
    return before !== after && !(isBlocked(before ?? '') && isBlocked(after ?? ''));
  })?.at;

function whoHasToAct({ moveDetail, status, ownStatus, title }: ItemView): string | null {
  if (moveDetail)
    return MACHINES[moveDetail.kind] ?? (moveDetail.who.map((login) => `@${login}`).join(', ') || null);
  return whoIsAwaited(status) ?? whoIsAwaited(ownStatus) ?? (saysWaiting(title) ? whoIsAwaited(title) : null);
}

function viewWait(store: Store, item: ItemView): WaitingView {
  if (item.wait && isParked(item)) {
    const waitingSince = item.waitState?.since ?? item.createdAt;
    return { ...item, waitingOn: awaitedLabel(item.wait), waitingSince, nudge: null };
  }
  const waitingOn = whoHasToAct(item);
  return {
    ...item,
    waitingOn,
    waitingSince: item.moveDetail?.since ?? statusChangedAt(store, item) ?? item.createdAt,
    nudge: nudgeFor(waitingOn, item.title, item.moveDetail),
  };
}

/** The items whose move is the other side's. */
function findWaiting(store: Store): Item[] {
  const candidates = [`${BLOCKED} AND ${OPEN}`, FOLLOWED, WITH_WAIT].map(
    (where) => `SELECT id FROM items WHERE ${where}`,
  );
  return items
    .where(
      store,
      `id IN (${[...candidates, MENTIONS_WAITING].join(' UNION ALL ')}) AND done IS NULL LIMIT ${MOST}`,
    )
    .filter((item) => whoseMove(item).move === 'theirs');
}

export const countWaiting = ({ store }: Context): number => findWaiting(store).length;

export const waitingItems = ({ store, now }: Context): WaitingView[] =>
  findWaiting(store)
    .map((item) => viewWait(store, viewOf({ store, now }, item)))
    .sort((a, b) => a.waitingSince.localeCompare(b.waitingSince));

function headingOf(item: WaitingView): string {
  const awaitsItem = isParked(item) && !awaitedRef(item.wait);
  return awaitsItem ? OTHER_TODOS : (item.waitingOn ?? NOBODY_NAMED);
}

export function listWaiting(
  context: Context,
  { offset, limit = Infinity }: CheckedInput<'waiting.list'>,
): Page<WaitingView> {
  const groups = [...Map.groupBy(waitingItems(context), headingOf)].sort(
    ([a], [b]) => Number(a === NOBODY_NAMED) - Number(b === NOBODY_NAMED),
  );
  const rows = groups.flatMap(([, items]) => items);
  const sections = groups.map(([name, items]) => ({ name, count: items.length }));
  return { total: rows.length, sections, rows: rows.slice(offset, offset + limit) };
}
