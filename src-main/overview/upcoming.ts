import type { CheckedInput } from '../../src-shared/contract';
import { addDays } from '../../src-shared/time/day';
import { UNTIL_ACTIVITY } from '../../src-shared/todos/status';
import type { ItemView, Page } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { rowViewer } from '../items/find';
import { BY_DUE } from '../records/due-dates';
import { OPEN_REMINDER } from '../records/reminders';
import { OPEN_TODO } from '../records/todos';
import { readPage, type Run } from '../store/pages';
import type { Params } from '../store/store';

const DAYS_SINGLY = 14;
const OPEN = { todos: OPEN_TODO, reminders: OPEN_REMINDER };
const DUE_AHEAD = `(due_key >= :tomorrow AND due_key < '~')`;

/** An item stands on its due day if that is ahead, and otherwise on the day that its snooze ends. */
export function listUpcoming({ store, now }: Context, slice: CheckedInput<'upcoming.list'>): Page<ItemView> {
  const tomorrow = addDays(now.today, 1);
  const days = Object.keys(OPEN).map(
    (table) =>
      `SELECT iif(${DUE_AHEAD}, due_key, snoozed_until) AS day, NOT ${DUE_AHEAD} AS wakes FROM ${table}_tally`,
  );
  const sections = store.all<{ name: string; first: string; last: string; wakes: number }>(
    `SELECT substr(day, 1, iif(day < :far, 10, 7)) AS name, min(day) AS first, max(day) AS last, max(wakes) AS wakes
     FROM (${days.join(' UNION ')}) WHERE day >= :tomorrow AND day < '${UNTIL_ACTIVITY}' GROUP BY name ORDER BY first`,
    { tomorrow, far: addDays(now.today, DAYS_SINGLY + 1) },
  );
  const params: Params = { tomorrow };
  const runs = sections.map(({ name, first, last, wakes }, at): Run => {
    Object.assign(params, { [`first${at}`]: first, [`last${at}`]: last });
    const within = `BETWEEN :first${at} AND :last${at}`;
    const ways = [`due_key ${within}`, ...(wakes ? [`snoozed_until ${within} AND NOT ${DUE_AHEAD}`] : [])];
    const from = Object.entries(OPEN).flatMap(([table, open]) =>
      ways.map((way) => ({ table, where: `${open} AND ${way}`, tallied: true })),
    );
    return { section: name, from, order: BY_DUE };
  });
  return readPage(store, runs, params, slice, rowViewer(now.today));
}
