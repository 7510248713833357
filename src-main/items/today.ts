import type { CheckedInput, Output } from '../../src-shared/contract';
import type { ItemView, Page } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { BY_DUE, dateParams, EFFECTIVE_PRIORITY, hasComeSql } from '../records/due-dates';
import { OPEN_REMINDER } from '../records/reminders';
import { readSettings } from '../records/settings';
import { OPEN_TODO } from '../records/todos';
import { countSection, readPage, type Section } from '../store/pages';
import { rowViewer } from './find';

export const NOT_SNOOZED = `(snoozed_until IS NULL OR ${hasComeSql('snoozed_until')})`;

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
const dueSection = (name: string, where: string): Section => ({
  name,
  from: [todosWhere(where), remindersWhere(where)],
  order: BY_DUE,
});

// No item may meet the conditions of two sections, or it would be listed and counted twice.
const EARLIER_DAYS = dueSection('Overdue', 'due_key < :today');
const EARLIER_TODAY = dueSection('Overdue', `due_key > :today AND ${hasComeSql('due_key')}`);
const ANY_TIME_TODAY = dueSection('Now', 'due_key = :today');
const LATER_TODAY = dueSection('Later today', `due_key > :now AND ${DUE_BY_DAY_END}`);
const HIGH_PRIORITY: Section = {
  name: 'Now',
  from: [todosWhere(`rank IN ('P0', 'P1') AND NOT ${DUE_BY_DAY_END}`)],
  order: [EFFECTIVE_PRIORITY, ...BY_DUE],
};

/** Each heading appears once. */
const GROUPED = [EARLIER_DAYS, EARLIER_TODAY, ANY_TIME_TODAY, HIGH_PRIORITY, LATER_TODAY];
/** The same items, with everything that is due first, in the order of its dates. */
const UNGROUPED = [EARLIER_DAYS, ANY_TIME_TODAY, EARLIER_TODAY, LATER_TODAY, HIGH_PRIORITY];

function paramsOf({ store, now }: Context) {
  const params = dateParams(now);
  return { ...params, dayEnd: `${params.tomorrow}T0${readSettings(store).dayEndsAt}:00` };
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
