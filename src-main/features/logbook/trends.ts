import type { Trends } from '../../../src-shared/contract/logbook';
import { mondayOf } from '../../../src-shared/time/calendar';
import { addDays, daysBetween, type Day } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';

const WEEKS = 8;

const AGES: [name: string, underDays: number][] = [
  ['Under a week', 7],
  ['1 to 2 weeks', 14],
  ['2 to 4 weeks', 28],
  ['1 to 3 months', 91],
  ['Older', Infinity],
];

/** What was removed while still open counts as neither opened nor closed. The Logbook stands in for what Trash has deleted. */
export function readTrends({ store, now }: Context): Trends {
  const offset = `${Math.round((Date.parse(`${now.local}Z`) - Date.parse(now.instant.slice(0, 16) + 'Z')) / 60_000)} minutes`;
  const groups = store.all<{ opened: Day | null; closed: Day | null; n: number }>(
    `SELECT opened, closed, count(*) AS n FROM (
       SELECT date(created_at, :offset) AS opened, done AS closed FROM items WHERE done IS NOT NULL OR trashed_at IS NULL
       UNION ALL SELECT NULL, day FROM logbook WHERE item_uid NOT IN (SELECT uid FROM items)
     ) GROUP BY 1, 2`,
    { offset },
  );
  const first = addDays(mondayOf(now.today), -7 * (WEEKS - 1));
  const weeks = Array.from({ length: WEEKS }, (_, at) => ({
    week: addDays(first, 7 * at),
    opened: 0,
    closed: 0,
  }));
  const ages = AGES.map(([name]) => ({ name, count: 0 }));
  for (const group of groups) {
    for (const event of ['opened', 'closed'] as const) {
      const day = group[event];
      const week = day && weeks[Math.floor(daysBetween(first, day) / 7)];
      if (week) week[event] += group.n;
    }
    if (group.opened === null || group.closed !== null) continue;
    const days = daysBetween(group.opened, now.today);
    const age = ages[AGES.findIndex(([, under]) => days < under)];
    if (age) age.count += group.n;
  }
  return { weeks, ages };
}
