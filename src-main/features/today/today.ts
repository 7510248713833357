import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { Domain } from '../../../src-shared/records';
import type { TodayRow } from '../../../src-shared/contract/today';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import { daysBetween } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { BY_DUE } from '../../kernel/records/due-dates';
import { IS_REMINDER, IS_TODO, OPEN } from '../../kernel/records/items';
import { proposals } from '../../kernel/records/proposals';
import {
  DUE_BY_DAY_END,
  IN_TODAY_FOR,
  OVERDUE,
  SWEEP_QUESTION,
  todayParams,
} from '../../kernel/records/today';
import { countSection, readPage, type Section } from '../../kernel/store/pages';
import { rowViewer } from '../items/find';
import { arrangeToday, BY_PRIORITY, section } from './sections';

/** Whatever is due by today counts as P0, so it comes first, and an index gives its order. */
function byEffectivePriority(area?: Domain): Section[] {
  const { move, priority, plan } = IN_TODAY_FOR;
  const dueAfterMidnight = `due_key > :tomorrow AND ${DUE_BY_DAY_END}`;
  return [
    section('', ['due_key < :tomorrow'], BY_DUE, area),
    section('', [dueAfterMidnight, `${move} AND NOT ${DUE_BY_DAY_END}`, priority, plan], BY_PRIORITY, area),
  ];
}

function withQuestions({ store }: Context, page: Page<ItemView>): Page<TodayRow> {
  const uids = JSON.stringify(page.rows.map(({ uid }) => uid));
  const asked = proposals.where(
    store,
    `${SWEEP_QUESTION} AND target IN (SELECT value FROM json_each(:uids))`,
    {
      uids,
    },
  );
  const questions = new Map(asked.map(({ id, target, why, byModel }) => [target, { id, why, byModel }]));
  const rows = page.rows.map((row) =>
    questions.has(row.id) ? { ...row, question: questions.get(row.id) } : row,
  );
  return { ...page, rows };
}

export function listToday(context: Context, query: CheckedInput<'today.list'>): Page<TodayRow> {
  const params = todayParams(context);
  const read = (sections: Section[]) =>
    withQuestions(context, readPage(context.store, sections, params, query, rowViewer(context)));
  if (!query.grouped) return read(byEffectivePriority(query.area));
  const { shown, folded } = arrangeToday(context.store, params, query.area);
  return read(folded && !query.fold ? [...shown, folded] : shown);
}

const overdue = (area?: Domain) => section('', [OVERDUE], BY_DUE, area);

export function listOverdue(context: Context, query: CheckedInput<'today.overdue'>): Page<TodayRow> {
  const page = readPage(
    context.store,
    [overdue(query.area)],
    todayParams(context),
    query,
    rowViewer(context),
  );
  return withQuestions(context, page);
}

export function describeFolded(
  context: Context,
  { area }: CheckedInput<'today.folded'>,
): Output<'today.folded'> {
  const { store, now } = context;
  const params = todayParams(context);
  const { folded, foldedCount } = arrangeToday(store, params, area);
  if (!folded) return null;
  const oldest = store.get<{ due: string }>(
    `SELECT due_key AS due FROM items WHERE ${folded.where.join(' OR ')} ORDER BY due_key LIMIT 1`,
    params,
  );
  return {
    count: foldedCount,
    total: countSection(store, overdue(area), params),
    oldestDays: daysBetween(oldest?.due ?? now.today, now.today),
  };
}

export function countItems(context: Context): Output<'today.counts'> {
  const { store } = context;
  const params = todayParams(context);
  return {
    today: countSection(store, section('', Object.values(IN_TODAY_FOR), []), params),
    overdue: countSection(store, overdue(), params),
    todos: store.count(`items WHERE ${IS_TODO} AND ${OPEN}`),
    reminders: store.count(`items WHERE ${IS_REMINDER} AND ${OPEN}`),
  };
}
