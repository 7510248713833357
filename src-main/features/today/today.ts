import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Todo } from '../../../src-shared/records';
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
import { OPEN_REMINDER, reminders } from '../../kernel/records/reminders';
import { readSettings } from '../../kernel/records/settings';
import { FOLLOWED, OPEN_TODO, PARKED, todos } from '../../kernel/records/todos';
import { countSection, readPage, type Section, type Selection } from '../../kernel/store/pages';
import { rowViewer } from '../items/find';

/** Due before the user's day ends, which may be after midnight. Tomorrow's date without a time is not. */
const DUE_BY_DAY_END = '(due_key < :dayEnd AND due_key != :tomorrow)';

/** A todo that waits for an event stays out of Today, unless its deadline comes. */
const NOT_PARKED = `id NOT IN (SELECT id FROM todos WHERE ${PARKED} AND NOT ${DUE_BY_DAY_END})`;

const todosWhere = (where: string) => ({
  table: 'todos',
  where: `${OPEN_TODO} AND ${NOT_SNOOZED} AND ${NOT_PARKED} AND ${where}`,
});
const remindersWhere = (where: string) => ({
  table: 'reminders',
  where: `${OPEN_REMINDER} AND ${NOT_SNOOZED} AND ${where}`,
});
const bothWhere = (where: string, ofTodos = 'true') => [
  todosWhere(`${where} AND ${ofTodos}`),
  remindersWhere(where),
];

const BY_PRIORITY = [EFFECTIVE_PRIORITY, ...BY_DUE];

const MY_MOVE = 'id IN (SELECT value FROM json_each(:myMoves))';
const ONLY_WAITS = 'id IN (SELECT value FROM json_each(:onlyWaiting))';

const DUE_EARLIER_TODAY = `due_key > :today AND ${hasComeSql('due_key')}`;
const DUE_LATER_TODAY = `due_key > :today AND NOT ${hasComeSql('due_key')} AND ${DUE_BY_DAY_END}`;
/** A todo that is planned for later, or for Someday, stays out of Today unless its deadline comes. */
const NOT_PUT_OFF = `(planned IS NULL OR planned <= :today OR ${DUE_BY_DAY_END})`;
const MOVE_AT_HAND = `${MY_MOVE} AND ${NOT_PUT_OFF}`;
const NEITHER_DUE_NOR_MOVE = `NOT ${DUE_BY_DAY_END} AND NOT ${MY_MOVE}`;
const PRESSING = `(rank IN ('P0', 'P1') AND NOT ${ONLY_WAITS})`;
const HIGH_PRIORITY = `${PRESSING} AND ${NEITHER_DUE_NOR_MOVE} AND ${NOT_PUT_OFF}`;
const ONLY_PLANNED = `planned <= :today AND NOT ${PRESSING} AND ${NEITHER_DUE_NOR_MOVE}`;

/** The reminders that are in Today only because the reply that they waited for has come. */
const ANSWERED = remindersWhere(
  `id IN (SELECT id FROM reminders WHERE reply IS NOT NULL) AND NOT ${DUE_BY_DAY_END}`,
);

/** A reminder with a date waits for that date, whatever its priority. */
const PRESSING_REMINDERS = remindersWhere(`rank IN ('P0', 'P1') AND due_at IS NULL AND reply IS NULL`);

/** The todos that are in Today for their plan alone. It needs the `todayParams`. */
export const IN_PLANNED_SECTION = todosWhere(ONLY_PLANNED).where;
/** The todos that could be worked on now, and that no deadline, move or priority puts in Today. */
export const AT_HAND_OUTSIDE_TODAY = todosWhere(
  `NOT ${PRESSING} AND NOT ${ONLY_WAITS} AND ${NEITHER_DUE_NOR_MOVE}`,
).where;

// No item may meet two conditions of a list, or it would be listed and counted twice.

/** What the user has placed by hand comes first. */
const orderable = (name: string, from: Selection[], order: string[]): Section => ({
  name,
  from,
  order: [`iif(hand_order ->> 'section' = '${name}', hand_order ->> 'position', 1e9)`, ...order],
});

const GROUPED = [
  orderable('Overdue', [...bothWhere('due_key < :today'), ...bothWhere(DUE_EARLIER_TODAY)], BY_DUE),
  orderable(
    'Your move',
    [todosWhere(`${MOVE_AT_HAND} AND due_key >= :today AND NOT (${DUE_EARLIER_TODAY})`), ANSWERED],
    BY_PRIORITY,
  ),
  orderable(
    'To do',
    [...bothWhere('due_key = :today', `NOT ${MY_MOVE}`), todosWhere(HIGH_PRIORITY), PRESSING_REMINDERS],
    BY_PRIORITY,
  ),
  orderable('Planned', [todosWhere(ONLY_PLANNED)], BY_PRIORITY),
  orderable('Later today', bothWhere(DUE_LATER_TODAY, `NOT ${MY_MOVE}`), BY_DUE),
];
/** The same items, with everything that is due first, in the order of its dates. */
const UNGROUPED: Section[] = [
  { name: 'Overdue', from: bothWhere('due_key < :today'), order: BY_DUE },
  { name: 'To do', from: bothWhere('due_key = :today'), order: BY_DUE },
  { name: 'Overdue', from: bothWhere(DUE_EARLIER_TODAY), order: BY_DUE },
  { name: 'Later today', from: bothWhere(DUE_LATER_TODAY), order: BY_DUE },
  {
    name: 'To do',
    from: [
      ...[HIGH_PRIORITY, `${MOVE_AT_HAND} AND NOT ${DUE_BY_DAY_END}`, ONLY_PLANNED].map(todosWhere),
      ANSWERED,
      PRESSING_REMINDERS,
    ],
    order: BY_PRIORITY,
  },
];

const narrowed = (section: Section, condition: (table: string) => string): Section => ({
  ...section,
  from: section.from.map(({ table, where }) => ({ table, where: `${where} AND ${condition(table)}` })),
});

export function todayParams({ store, now }: Context) {
  const { dayEndsAt, guidelines } = readSettings(store);
  const params = dateParams(now);
  const { mine = [], theirs = [] } = Object.groupBy(
    todos.where(store, FOLLOWED),
    (todo) => whoseMove(todo).move ?? 'nobody',
  );
  const keysOf = (found: Todo[]) => JSON.stringify(found.map(({ id }) => todos.keyOf(id)));
  return {
    ...params,
    dayEnd: `${params.tomorrow}T0${dayEndsAt}:00`,
    myMoves: keysOf(mine),
    onlyWaiting: keysOf(
      theirs.filter((todo) => todo.ownPriority > 'P1' || !isPriorityByHand(todo, guidelines)),
    ),
  };
}

const placedByHand = (section: Section): Section =>
  narrowed(section, () => `hand_order ->> 'section' = '${section.name}'`);

export function listToday(context: Context, query: CheckedInput<'today.list'>): Page<ItemView> {
  const params = todayParams(context);
  // An order made by hand is an order within sections, so it brings them with it.
  const isGrouped =
    query.grouped ||
    GROUPED.some((section) => countSection(context.store, placedByHand(section), params) > 0);
  const sections = (isGrouped ? GROUPED : UNGROUPED).map((section) =>
    narrowed(section, (table) => inArea(table, query.area)),
  );
  return readPage(context.store, sections, params, query, rowViewer(context.now.today));
}

/** The section of Today that an item is in, with all its items in order. */
export function sectionHolding(context: Context, item: ItemView) {
  const { store, now } = context;
  const own = item.kind === 'todo' ? todos : reminders;
  const params = { ...todayParams(context), key: own.keyOf(item.id) };
  const isItem = (table: string) => (table === own.name ? 'id = :key' : 'false');
  const section = GROUPED.find((each) => countSection(store, narrowed(each, isItem), params) > 0);
  return (
    section && {
      name: section.name,
      items: readPage(store, [section], params, { offset: 0 }, rowViewer(now.today)).rows,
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
    todos: store.count(`todos WHERE ${OPEN_TODO}`),
    reminders: store.count(`reminders WHERE ${OPEN_REMINDER}`),
  };
}
