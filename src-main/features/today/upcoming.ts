import type { CheckedInput } from '../../../src-shared/contract';
import { SEPARATE_DAYS } from '../../../src-shared/contract/today';
import { addDays } from '../../../src-shared/time/day';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { rowViewer } from '../items/find';
import { BY_DUE } from '../../kernel/records/due-dates';
import { OPEN } from '../../kernel/records/items';
import { readRow } from '../../kernel/store/pages';

const DUE_AHEAD = `iif(due_key >= :tomorrow, due_key, '~')`;
/** Most items have no date of any kind, and this passes over them quickly. */
const HAS_A_DAY = `(due_key < '~' OR planned IS NOT NULL OR snoozed_until IS NOT NULL)`;
const PLAN_AHEAD = `iif(planned >= :tomorrow AND planned != '${SOMEDAY}', planned, '~')`;

/** An item is listed on the day that its snooze ends, unless its date is later. */
const listedOn = (date: string) => `iif(${date} < '~'
  AND NOT ifnull(snoozed_until > ${date}, false), ${date}, snoozed_until)`;

/** An item is listed once: for its plan or its deadline, whichever comes next. */
const DAY = listedOn(`min(${DUE_AHEAD}, ${PLAN_AHEAD})`);

const UPCOMING = `(SELECT id, ${BY_DUE.join()}, substr(${DAY}, 1, iif(${DAY} < :monthsFrom, 10, 7)) AS name
  FROM items WHERE ${OPEN} AND ${HAS_A_DAY} AND ${DAY} >= :tomorrow)`;

/** A section is named 2027-03-11 for a day and 2027-03 for a month, and the days come first. */
const BY_SECTION = 'length(name) DESC, name';

export function listUpcoming(
  context: Context,
  { offset, limit }: CheckedInput<'upcoming.list'>,
): Page<ItemView> {
  const { store, now } = context;
  const params = { tomorrow: addDays(now.today, 1), monthsFrom: addDays(now.today, SEPARATE_DAYS + 1) };
  const sections = store.all<{ name: string; count: number }>(
    `SELECT name, count(*) AS count FROM ${UPCOMING} GROUP BY name ORDER BY ${BY_SECTION}`,
    params,
  );
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  const keys = store.all<{ id: number }>(
    `SELECT id FROM ${UPCOMING} ORDER BY ${BY_SECTION}, ${BY_DUE.join()}
     LIMIT :limit OFFSET :offset`,
    { ...params, offset, limit: limit ?? total },
  );
  const view = rowViewer(context);
  return { total, sections, rows: keys.map(({ id }) => view(readRow(store, 'items', id))) };
}
