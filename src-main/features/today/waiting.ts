import type { CheckedInput } from '../../../src-shared/contract';
import { awaitedBy } from '../../../src-shared/rules/move';
import { awaitedRef, isParked } from '../../../src-shared/rules/wait';
import type { Page, WaitingView } from '../../../src-shared/rules/views';
import { viewOf } from '../../kernel/records/item-views';
import type { Context } from '../../kernel/core/feature';
import { itemsThatMayHaveMove } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';

const NOBODY_NAMED = 'Someone else';
const OTHER_TODOS = 'Your other todos';

/** The items that wait for the other side, including those that are due to be chased. */
const findWaiting = (store: Store) =>
  itemsThatMayHaveMove(store).flatMap((item) => {
    const awaited = awaitedBy(item);
    return awaited ? { item, awaited } : [];
  });

export const countWaiting = ({ store }: Context): number => findWaiting(store).length;

type Waiting = ReturnType<typeof findWaiting>[number];

const longestFirst = (store: Store) =>
  findWaiting(store).sort((a, b) => a.awaited.since.localeCompare(b.awaited.since));

const viewWaiting = (context: Context, { item, awaited }: Waiting): WaitingView => ({
  ...viewOf(context, item),
  waitingOn: awaited.who,
  waitingSince: awaited.since,
});

export const waitingItems = (context: Context): WaitingView[] =>
  longestFirst(context.store).map((each) => viewWaiting(context, each));

function headingOf({ item, awaited }: Waiting): string {
  const awaitsItem = isParked(item) && !awaitedRef(item.wait);
  return awaitsItem ? OTHER_TODOS : (awaited.who ?? NOBODY_NAMED);
}

export function listWaiting(
  context: Context,
  { offset, limit = Infinity }: CheckedInput<'waiting.list'>,
): Page<WaitingView> {
  const groups = [...Map.groupBy(longestFirst(context.store), headingOf)].sort(
    ([a], [b]) => Number(a === NOBODY_NAMED) - Number(b === NOBODY_NAMED),
  );
  const rows = groups.flatMap(([, items]) => items);
  const sections = groups.map(([name, items]) => ({ name, count: items.length }));
  return {
    total: rows.length,
    sections,
    rows: rows.slice(offset, offset + limit).map((each) => viewWaiting(context, each)),
  };
}
