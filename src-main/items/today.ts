import type { CheckedInput, Output } from '../../src-shared/contract';
import type { Todo } from '../../src-shared/records';
import { whoseMove } from '../../src-shared/todos/move';
import { isPriorityByHand } from '../../src-shared/todos/priority';
import type { ItemView, Page } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { BY_DUE, dateParams, EFFECTIVE_PRIORITY, hasComeSql, NOT_SNOOZED } from '../records/due-dates';
import { OPEN_REMINDER } from '../records/reminders';
import { readSettings } from '../records/settings';
import { FOLLOWED, OPEN_TODO, todos } from '../records/todos';
import { countSection, readPage, type Section } from '../store/pages';
import { rowViewer } from './find';

/** Due before the user's day ends, which may be after midnight. Tomorrow's date without a time is not. */
const DUE_BY_DAY_END = '(due_key < :dayEnd AND due_key != :tomorrow)';

const todosWhere = (where: string) => ({
  table: 'todos',
  where: `${OPEN_TODO} AND ${NOT_SNOOZED} AND ${where}`,
});
const remindersWhere = (where: string) => ({
  table: 'reminders',
  where: `${OPEN_REMINDER} AND ${NOT_SNOOZED} AND ${where}`,
});
const dueSection = (name: string, where: string, ofTodos = 'true'): Section => ({
  name,
  from: [todosWhere(`${where} AND ${ofTodos}`), remindersWhere(where)],
  order: BY_DUE,
});
const prioritySection = (name: string, ...wheres: string[]): Section => ({
  name,
  from: wheres.map(todosWhere),
  order: [EFFECTIVE_PRIORITY, ...BY_DUE],
});

const MY_MOVE = 'id IN (SELECT value FROM json_each(:myMoves))';
const ONLY_WAITS = 'id IN (SELECT value FROM json_each(:onlyWaiting))';

const DUE_EARLIER_TODAY = `due_key > :today AND ${hasComeSql('due_key')}`;
const DUE_LATER_TODAY = `due_key > :today AND NOT ${hasComeSql('due_key')} AND ${DUE_BY_DAY_END}`;
const HIGH_PRIORITY = `rank IN ('P0', 'P1') AND NOT ${DUE_BY_DAY_END} AND NOT ${MY_MOVE} AND NOT ${ONLY_WAITS}`;

const EARLIER_DAYS = dueSection('Overdue', 'due_key < :today');
const EARLIER_TODAY = dueSection('Overdue', DUE_EARLIER_TODAY);

// No item may meet the conditions of two sections of a list, or it would be listed and counted twice.

/** Each heading appears once. */
const GROUPED = [
  EARLIER_DAYS,
  EARLIER_TODAY,
  prioritySection('Your move', `${MY_MOVE} AND due_key >= :today AND NOT (${DUE_EARLIER_TODAY})`),
  dueSection('Now', 'due_key = :today', `NOT ${MY_MOVE}`),
  prioritySection('Now', HIGH_PRIORITY),
  dueSection('Later today', DUE_LATER_TODAY, `NOT ${MY_MOVE}`),
];
/** The same items, with everything that is due first, in the order of its dates. */
const UNGROUPED = [
  EARLIER_DAYS,
  dueSection('Now', 'due_key = :today'),
  EARLIER_TODAY,
  dueSection('Later today', DUE_LATER_TODAY),
  prioritySection('Now', HIGH_PRIORITY, `${MY_MOVE} AND NOT ${DUE_BY_DAY_END}`),
];

function paramsOf({ store, now }: Context) {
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

export function listToday(context: Context, query: CheckedInput<'today.list'>): Page<ItemView> {
  const sections = query.grouped ? GROUPED : UNGROUPED;
  return readPage(context.store, sections, paramsOf(context), query, rowViewer(context.now.today));
}

export function countItems(context: Context): Output<'today.counts'> {
  const { store } = context;
  const params = paramsOf(context);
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
