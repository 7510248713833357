import type { CheckedInput } from '../../../src-shared/contract';
import { awaitedBy } from '../../../src-shared/rules/move';
import { awaitedRef, isParked } from '../../../src-shared/rules/wait';
import type { Page, WaitingView } from '../../../src-shared/rules/views';
import { withAgent } from '../../kernel/records/agent-runs';
import { viewOf } from '../../kernel/records/item-views';
import type { Context } from '../../kernel/core/feature';
import { items, MAY_HAVE_MOVE } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const MOST = 2000;
const NOBODY_NAMED = 'Someone else';
const OTHER_TODOS = 'Your other todos';

/** The items that wait for the other side, including those that are due to be chased. */
const findWaiting = (store: Store) =>
  items.where(store, `${MAY_HAVE_MOVE} LIMIT ${MOST}`).flatMap((item) => {
    const awaited = awaitedBy(withAgent(store, item));
    return awaited ? { item, awaited } : [];
  });

export const countWaiting = ({ store }: Context): number => findWaiting(store).length;

export const waitingItems = ({ store, now }: Context): WaitingView[] =>
  findWaiting(store)
    .map(({ item, awaited }) => ({
      ...viewOf({ store, now }, item),
      waitingOn: awaited.who,
      waitingSince: awaited.since,
    }))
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
