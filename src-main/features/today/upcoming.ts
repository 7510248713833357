import type { CheckedInput } from '../../../src-shared/contract';
import { addDays } from '../../../src-shared/time/day';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import { UNTIL_ACTIVITY } from '../../../src-shared/time/day';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { rowViewer } from '../items/find';
import { BY_DUE } from '../../kernel/records/due-dates';
import { OPEN_REMINDER } from '../../kernel/records/reminders';
import { OPEN_TODO } from '../../kernel/records/todos';
import { readRow } from '../../kernel/store/pages';

/** This many days have a section each. Later ones are grouped by month. */
const SEPARATE_DAYS = 14;

const DUE_AHEAD = `iif(due_key >= :tomorrow, due_key, '~')`;
/** Most todos have no date of any kind, and this passes over them quickly. */
const HAS_A_DAY = `(due_key < '~' OR planned IS NOT NULL OR snoozed_until IS NOT NULL)`;
const PLAN_AHEAD = `iif(planned >= :tomorrow AND planned != '${SOMEDAY}', planned, '~')`;

/** An item is listed on the day that its snooze ends, unless its date is later. A snooze without an end has no day. */
const listedOn = (date: string) => `iif(${date} < '~'
  AND NOT ifnull(snoozed_until > ${date} AND snoozed_until < '${UNTIL_ACTIVITY}', false), ${date}, snoozed_until)`;

const upcomingIn = (table: string, open: string, day: string) => `
  SELECT '${table}' AS "table", id, due_key, rank, substr(${day}, 1, iif(${day} < :monthsFrom, 10, 7)) AS name
  FROM ${table} WHERE ${open} AND ${day} >= :tomorrow AND ${day} < '${UNTIL_ACTIVITY}'`;

/** A todo is listed once: for its plan or its deadline, whichever comes next. */
const UPCOMING = `(${upcomingIn('todos', `${OPEN_TODO} AND ${HAS_A_DAY}`, listedOn(`min(${DUE_AHEAD}, ${PLAN_AHEAD})`))}
  UNION ALL ${upcomingIn('reminders', OPEN_REMINDER, listedOn(DUE_AHEAD))})`;

/** A section is named 2027-03-11 for a day and 2027-03 for a month, and the days come first. */
const BY_SECTION = 'length(name) DESC, name';

export function listUpcoming(
  { store, now }: Context,
  { offset, limit }: CheckedInput<'upcoming.list'>,
): Page<ItemView> {
  const params = { tomorrow: addDays(now.today, 1), monthsFrom: addDays(now.today, SEPARATE_DAYS + 1) };
  const sections = store.all<{ name: string; count: number }>(
    `SELECT name, count(*) AS count FROM ${UPCOMING} GROUP BY name ORDER BY ${BY_SECTION}`,
    params,
  );
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  const keys = store.all<{ table: string; id: number }>(
    `SELECT "table", id FROM ${UPCOMING} ORDER BY ${BY_SECTION}, ${BY_DUE.join()}, "table" DESC
     LIMIT :limit OFFSET :offset`,
    { ...params, offset, limit: limit ?? total },
  );
  const view = rowViewer(now.today);
  return { total, sections, rows: keys.map(({ table, id }) => view(table, readRow(store, table, id))) };
}
