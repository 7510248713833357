import type { CheckedInput } from '../../src-shared/contract';
import { addDays } from '../../src-shared/time/day';
import type { ItemView, Page } from '../../src-shared/views';
import type { Context } from '../core/feature';
import { rowViewer } from '../items/find';
import { OPEN_REMINDER } from '../reminders/table';
import { readPage, type Run } from '../store/pages';
import type { Params } from '../store/store';
import { BY_DUE } from '../todos/list';
import { OPEN_TODO } from '../todos/table';

const DAYS_SINGLY = 14;

export function listUpcoming({ store, now }: Context, slice: CheckedInput<'upcoming.list'>): Page<ItemView> {
  const sections = store.all<{ name: string; first: string; last: string }>(
    `SELECT substr(due_key, 1, iif(due_key < :far, 10, 7)) AS name, min(due_key) AS first, max(due_key) AS last
     FROM (SELECT due_key FROM todos_tally UNION SELECT due_key FROM reminders_tally)
     WHERE due_key >= :tomorrow AND due_key < '~' GROUP BY name ORDER BY first`,
    { tomorrow: addDays(now.today, 1), far: addDays(now.today, DAYS_SINGLY + 1) },
  );
  const params: Params = {};
  const runs = sections.map(({ name, first, last }, at): Run => {
    Object.assign(params, { [`first${at}`]: first, [`last${at}`]: last });
    const from = Object.entries({ todos: OPEN_TODO, reminders: OPEN_REMINDER }).map(([table, open]) => ({
      table,
      where: `${open} AND due_key BETWEEN :first${at} AND :last${at}`,
      tallied: true,
    }));
    return { section: name, from, order: BY_DUE };
  });
  return readPage(store, runs, params, slice, rowViewer(now.today));
}
