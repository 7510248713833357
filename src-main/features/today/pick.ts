// The short choice of todos that the first look of a day offers.
import type { CheckedInput } from '../../../src-shared/contract';
import type { Candidates } from '../../../src-shared/contract/today';
import { addDays, type Day } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { inArea } from '../../kernel/records/areas';
import { dayStart } from '../../kernel/records/day-start';
import { BY_DUE } from '../../kernel/records/due-dates';
import { viewOf } from '../../kernel/records/item-views';
import { BLOCKED, items } from '../../kernel/records/items';
import {
  AT_HAND,
  IN_TODAY_FOR,
  NEITHER_DUE_NOR_MOVE,
  ONLY_WAITS,
  PRESSING,
  todayParams,
} from '../../kernel/records/today';

/** What carried over is in Today already and needs the closer look, so more of it is listed. */
const MOST_LISTED = { carried: 30, due: 3, new: 3 };
/** A todo is new if it came since the last pick, and at most this many days ago. */
const NEW_FOR_DAYS = 7;
const LAST_PICK = 'today.lastPick';

/** A workstream is worked on through its items, unless it has a deadline or pull requests of its own. */
const IS_WORK_ITSELF = `(type != 'Workstream' OR due IS NOT NULL OR observed IS NOT NULL)`;

// What the user has added today needs no second look, and what has a time of day needs no plan.
const UNPLANNED = `${IS_WORK_ITSELF} AND NOT ${PRESSING} AND NOT ${ONLY_WAITS} AND ${NEITHER_DUE_NOR_MOVE} AND planned IS NULL AND length(due_key) <= 10 AND NOT (${BLOCKED}) AND created_at < :dayStart`;

const REASONS: [Candidates['reason'], string][] = [
  ['carried', `${IN_TODAY_FOR.plan} AND planned < :today`],
  ['due', `${UNPLANNED} AND due_key < :later`],
  ['new', `${UNPLANNED} AND due_key >= :later AND created_at >= :newFrom`],
];

export function listCandidates(
  context: Context,
  { area, limit: asked }: CheckedInput<'today.candidates'>,
): Candidates[] | null {
  const { store, now } = context;
  const lastPick = store.recall<Day>(LAST_PICK) ?? '';
  if (lastPick === now.today) return null;
  const earliest = addDays(now.today, -NEW_FOR_DAYS);
  const params = {
    ...todayParams(context),
    dayStart: dayStart(store, now.today, now.zone),
    newFrom: dayStart(store, lastPick > earliest ? lastPick : earliest, now.zone),
  };
  const groups = REASONS.map(([reason, condition]) => {
    const where = `${AT_HAND} AND ${condition} AND ${inArea(area)}`;
    const limit = asked ?? MOST_LISTED[reason];
    const listed = items.where(store, `${where} ORDER BY ${BY_DUE.join()} LIMIT ${limit}`, params);
    const total = listed.length < limit ? listed.length : store.count(`items WHERE ${where}`, params);
    return { reason, total, todos: listed.map((todo) => viewOf(context, todo)) };
  });
  return groups.filter(({ total }) => total > 0);
}

export function answerPick({ store, now, run }: Context, { plan, unplan }: CheckedInput<'today.pick'>): null {
  if (plan.length > 0) run('items.plan', { ids: plan, planned: now.today });
  if (unplan.length > 0) run('items.plan', { ids: unplan, planned: null });
  store.remember(LAST_PICK, now.today);
  return null;
}
