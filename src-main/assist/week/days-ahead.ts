// The last step of the weekly review.
import type { Item } from '../../../src-shared/records';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ReviewDay } from '../../../src-shared/rules/views/week';
import { addDays, dayOf, isDay, type Day, type Due } from '../../../src-shared/time/day';
import { instantOf, momentAt } from '../../../src-shared/time/moment';
import { nextTurn, type NextTurn } from '../../../src-shared/time/series';
import { occurrenceOf } from '../../features/items/occurrence';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items, OPEN } from '../../kernel/records/items';

const DAYS_AHEAD = 7;
const MOST_IN_DAY = 100;

/** A repeat as it would be at its first turn of each day up to `last`, if every turn were completed on its day. */
function turnsOf(context: Context, item: Item, last: Day): (Item & { due: Due })[] {
  const { now } = context;
  const { repeat, due, snoozedUntil } = item;
  if (!repeat || !due) return [];
  const turns: (Item & { due: Due })[] = [];
  let turn: NextTurn | null = { due, occurrence: occurrenceOf(context, item, repeat), snoozedUntil: null };
  while (turn && dayOf(turn.due) <= last) {
    const day: Day = dayOf(turn.due);
    if (day >= dayOf(snoozedUntil ?? day) && !turns.some((each) => dayOf(each.due) === day))
      turns.push({ ...item, ...turn, planned: null, snoozedUntil: null });
    const then = day > now.today ? momentAt(instantOf(day, now.zone, '12:00'), now.zone) : now;
    turn = nextTurn(repeat, turn.occurrence, then, 'completed');
  }
  return turns;
}

export function daysAhead(context: Context): ReviewDay[] {
  const { run, store, now } = context;
  const { sections } = run('upcoming.list', { limit: 0 });
  const last = addDays(now.today, DAYS_AHEAD);
  // Each reading sorts everything that is to come, so one serves all the days unless they are crowded.
  const inWeek = sections
    .filter(({ name }) => isDay(name) && name <= last)
    .reduce((sum, { count }) => sum + count, 0);
  const first = run('upcoming.list', { limit: Math.min(inWeek, DAYS_AHEAD * MOST_IN_DAY) }).rows;
  const rowsAt = (offset: number, limit: number) =>
    offset + limit <= first.length
      ? first.slice(offset, offset + limit)
      : run('upcoming.list', { offset, limit }).rows;
  const turns = items
    .where(store, `${OPEN} AND due_key < '~' AND repeat IS NOT NULL AND planned IS NOT '${SOMEDAY}'`)
    .flatMap((item) => turnsOf(context, item, last));
  return run('calendar.ahead', { days: DAYS_AHEAD }).flatMap(({ day, meetings }) => {
    const place = sections.findIndex(({ name }) => name === day);
    const offset = sections.slice(0, place).reduce((sum, { count }) => sum + count, 0);
    const limit = Math.min(sections[place]?.count ?? 0, MOST_IN_DAY);
    const listed = limit > 0 ? rowsAt(offset, limit) : [];
    const repeats = turns
      .filter(({ id, due }) => dayOf(due) === day && !listed.some((row) => row.id === id))
      .sort((a, b) => a.due.localeCompare(b.due))
      .slice(0, MOST_IN_DAY - listed.length);
    const all = [...listed, ...repeats.map((turn) => viewOf(context, turn))];
    return meetings.length + all.length > 0 ? { day, meetings, items: all } : [];
  });
}
