import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Item } from '../../../src-shared/records';
import { whoseMove } from '../../../src-shared/rules/move';
import { isPriorityByHand } from '../../../src-shared/rules/priority';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { inArea } from '../../kernel/records/areas';
import {
  BY_DUE,
  dateParams,
  EFFECTIVE_PRIORITY,
  hasComeSql,
  NOT_SNOOZED,
} from '../../kernel/records/due-dates';
import { IS_REMINDER, IS_TODO, items, MAY_HAVE_MOVE, OPEN, PARKED } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { countSection, readPage, type Section } from '../../kernel/store/pages';
import { rowViewer } from '../items/find';

/** Due before the user's day ends, which may be after midnight. Tomorrow's date without a time is not. */
const DUE_BY_DAY_END = '(due_key < :dayEnd AND due_key != :tomorrow)';

/** An item that waits for an event stays out of Today, unless its deadline comes. */
const NOT_PARKED = `id NOT IN (SELECT id FROM items WHERE ${PARKED} AND NOT ${DUE_BY_DAY_END})`;

const inToday = (where: string) => `${OPEN} AND ${NOT_SNOOZED} AND ${NOT_PARKED} AND ${where}`;

const BY_PRIORITY = [EFFECTIVE_PRIORITY, ...BY_DUE];

const MY_MOVE = 'id IN (SELECT value FROM json_each(:myMoves))';
const ONLY_WAITS = 'id IN (SELECT value FROM json_each(:onlyWaiting))';

const DUE_EARLIER_TODAY = `due_key > :today AND ${hasComeSql('due_key')}`;
const DUE_LATER_TODAY = `due_key > :today AND NOT ${hasComeSql('due_key')} AND ${DUE_BY_DAY_END}`;
/** An item that is planned for later, or for Someday, stays out of Today unless its deadline comes. */
const NOT_PUT_OFF = `(planned IS NULL OR planned <= :today OR ${DUE_BY_DAY_END})`;
const MOVE_AT_HAND = `${MY_MOVE} AND ${NOT_PUT_OFF}`;
const NEITHER_DUE_NOR_MOVE = `NOT ${DUE_BY_DAY_END} AND NOT ${MY_MOVE}`;
const PRESSING = `(rank IN ('P0', 'P1') AND NOT ${ONLY_WAITS})`;
const HIGH_PRIORITY = `${PRESSING} AND ${NEITHER_DUE_NOR_MOVE} AND ${NOT_PUT_OFF}`;
const ONLY_PLANNED = `planned <= :today AND NOT ${PRESSING} AND ${NEITHER_DUE_NOR_MOVE}`;

/** The items that are in Today for their plan alone. It needs the `todayParams`. */
export const IN_PLANNED_SECTION = inToday(ONLY_PLANNED);
/** The items that could be worked on now, and that no deadline, move or priority puts in Today. */
export const AT_HAND_OUTSIDE_TODAY = inToday(
  `NOT ${PRESSING} AND NOT ${ONLY_WAITS} AND ${NEITHER_DUE_NOR_MOVE}`,
);

// No item may meet two conditions of a list, or it would be listed and counted twice.

const section = (name: string, where: string[], order: string[]): Section => ({
  name,
  table: 'items',
  where: where.map(inToday),
  order,
});

/** What the user has placed by hand comes first. */
const orderable = (name: string, where: string[], order: string[]): Section =>
  section(name, where, [
    `iif(hand_order ->> 'section' = '${name}', hand_order ->> 'orderKey', '~')`,
    ...order,
  ]);

const GROUPED = [
  orderable('Overdue', ['due_key < :today', DUE_EARLIER_TODAY], BY_DUE),
  orderable(
    'Your move',
    [`${MOVE_AT_HAND} AND due_key >= :today AND NOT (${DUE_EARLIER_TODAY})`],
    BY_PRIORITY,
  ),
  orderable('To do', [`due_key = :today AND NOT ${MY_MOVE}`, HIGH_PRIORITY], BY_PRIORITY),
  orderable('Planned', [ONLY_PLANNED], BY_PRIORITY),
  orderable('Later today', [`${DUE_LATER_TODAY} AND NOT ${MY_MOVE}`], BY_DUE),
];
/** The same items, with everything that is due first, in the order of its dates. */
const UNGROUPED = [
  section('Overdue', ['due_key < :today'], BY_DUE),
  section('To do', ['due_key = :today'], BY_DUE),
  section('Overdue', [DUE_EARLIER_TODAY], BY_DUE),
  section('Later today', [DUE_LATER_TODAY], BY_DUE),
  section('To do', [HIGH_PRIORITY, `${MOVE_AT_HAND} AND NOT ${DUE_BY_DAY_END}`, ONLY_PLANNED], BY_PRIORITY),
];

const narrowed = (whole: Section, condition: string): Section => ({
  ...whole,
  where: whole.where.map((where) => `${where} AND ${condition}`),
});

export function todayParams({ store, now }: Context) {
  const { dayEndsAt, guidelines } = readSettings(store);
  const params = dateParams(now);
  const { mine = [], theirs = [] } = Object.groupBy(
    items.where(store, MAY_HAVE_MOVE),
    (item) => whoseMove(item, now).move ?? 'nobody',
  );
  const keysOf = (found: Item[]) => JSON.stringify(found.map(({ id }) => items.findKey(store, id)));
  return {
    ...params,
    dayEnd: `${params.tomorrow}T0${dayEndsAt}:00`,
    myMoves: keysOf(mine),
    onlyWaiting: keysOf(
      theirs.filter(
        (item) => item.observed && (item.ownPriority > 'P1' || !isPriorityByHand(item, guidelines)),
      ),
    ),
  };
}

const placedByHand = (section: Section): Section =>
  narrowed(section, `hand_order ->> 'section' = '${section.name}'`);

export function listToday(context: Context, query: CheckedInput<'today.list'>): Page<ItemView> {
  const params = todayParams(context);
  // An order made by hand is an order within sections, so it brings them with it.
  const isGrouped =
    query.grouped ||
    GROUPED.some((section) => countSection(context.store, placedByHand(section), params) > 0);
  const sections = (isGrouped ? GROUPED : UNGROUPED).map((section) => narrowed(section, inArea(query.area)));
  return readPage(context.store, sections, params, query, rowViewer(context));
}

export function listOverdue(context: Context, query: CheckedInput<'today.overdue'>): Page<ItemView> {
  const overdue = narrowed(section('', ['due_key < :today', DUE_EARLIER_TODAY], BY_DUE), inArea(query.area));
  return readPage(context.store, [overdue], todayParams(context), query, rowViewer(context));
}

/** The section of Today that an item is in, with all its items in order. */
export function sectionHolding(context: Context, item: ItemView) {
  const { store } = context;
  const params = { ...todayParams(context), uid: item.uid };
  const section = GROUPED.find((each) => countSection(store, narrowed(each, 'uid = :uid'), params) > 0);
  return (
    section && {
      name: section.name,
      items: readPage(store, [section], params, { offset: 0 }, rowViewer(context)).rows,
    }
  );
}

export function countItems(context: Context): Output<'today.counts'> {
  const { store } = context;
  const params = todayParams(context);
  const counts = { today: 0, overdue: 0 };
  for (const section of GROUPED) {
    const count = countSection(store, section, params);
    counts.today += count;
    if (section.name === 'Overdue') counts.overdue += count;
  }
  return {
    ...counts,
    todos: store.count(`items WHERE ${IS_TODO} AND ${OPEN}`),
    reminders: store.count(`items WHERE ${IS_REMINDER} AND ${OPEN}`),
  };
}
