import type { CheckedInput, Output } from '../../src-shared/contract';
import type { ItemView, Page } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { BY_DUE, come, dateParams } from '../records/due-dates';
import { OPEN_REMINDER } from '../records/reminders';
import { readSettings } from '../records/settings';
import { OPEN_TODO } from '../records/todos';
import { countPart, countRun, readPage, type Run } from '../store/pages';
import { rowViewer } from './find';

export const AWAKE = `(snoozed_until IS NULL OR ${come('snoozed_until')})`;

const ofTodos = (where: string) => ({
  table: 'todos',
  where: `${OPEN_TODO} AND ${AWAKE} AND ${where}`,
  tallied: true,
});
const ofReminders = (where: string) => ({
  table: 'reminders',
  where: `${OPEN_REMINDER} AND ${AWAKE} AND ${where}`,
  tallied: true,
});
const dated = (section: string, where: string): Run => ({
  section,
  from: [ofTodos(where), ofReminders(where)],
  order: BY_DUE,
});
const pressing = (where: string): Run => ({ section: 'Now', from: [ofTodos(where)], order: BY_DUE });

const EARLIER_DAYS = dated('Overdue', 'due_key < :today');
const EARLIER_TODAY = dated('Overdue', `due_key > :today AND ${come('due_key')}`);
const ANY_TIME_TODAY = dated('Now', 'due_key = :today');
/** The times after midnight that still belong to the user's day. */
const TONIGHT = '(due_key > :tomorrow AND due_key < :dayEnd)';
const LATER_TODAY = [
  dated('Later today', 'due_key > :now AND due_key < :tomorrow'),
  dated('Later today', `${TONIGHT} AND due_key > :now`),
];
const P0_AND_P1 = [
  pressing(`due_key >= :tomorrow AND due_key < :later AND NOT ${TONIGHT} AND rank IN ('P0', 'P1')`),
  pressing(`due_key >= :later AND rank = 'P0'`),
  pressing(`due_key >= :later AND rank = 'P1'`),
];

const SORTED = [EARLIER_DAYS, ANY_TIME_TODAY, EARLIER_TODAY, ...LATER_TODAY, ...P0_AND_P1];
const GROUPED = [EARLIER_DAYS, EARLIER_TODAY, ANY_TIME_TODAY, ...P0_AND_P1, ...LATER_TODAY];

function paramsOf({ store, now }: Pick<Context, 'store' | 'now'>) {
  const params = dateParams(now);
  return { ...params, dayEnd: `${params.tomorrow}T0${readSettings(store).dayEndsAt}:00` };
}

export function listToday({ store, now }: Context, query: CheckedInput<'today.list'>): Page<ItemView> {
  return readPage(
    store,
    query.grouped ? GROUPED : SORTED,
    paramsOf({ store, now }),
    query,
    rowViewer(now.today),
  );
}

export function countItems({ store, now }: Context): Output<'today.counts'> {
  const params = paramsOf({ store, now });
  const counts = { today: 0, overdue: 0 };
  for (const run of GROUPED) {
    const count = countRun(store, run, params);
    counts.today += count;
    if (run.section === 'Overdue') counts.overdue += count;
  }
  return {
    ...counts,
    todos: countPart(store, { table: 'todos', where: OPEN_TODO, tallied: true }),
    reminders: countPart(store, { table: 'reminders', where: OPEN_REMINDER, tallied: true }),
  };
}
