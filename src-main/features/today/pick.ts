// The short choice of todos that the first look of a day offers.
import type { CheckedInput } from '../../../src-shared/contract';
import type { Candidate } from '../../../src-shared/contract/today';
import { addDays, type Day } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { AT_HAND_OUTSIDE_TODAY, IN_PLANNED_SECTION, todayParams } from './today';
import { inArea } from '../../kernel/records/areas';
import { dayStart } from '../../kernel/records/day-start';
import { BY_DUE } from '../../kernel/records/due-dates';
import { viewOf } from '../../kernel/records/item-views';
import { BLOCKED, items } from '../../kernel/records/items';

const MOST_CANDIDATES = 5;
/** A todo is new if it came since the last pick, and at most this many days ago. */
const NEW_FOR_DAYS = 7;
const LAST_PICK = 'today.lastPick';

// What the user has added today needs no second look, and what has a time of day needs no plan.
const UNPLANNED = `${AT_HAND_OUTSIDE_TODAY} AND planned IS NULL AND length(due_key) <= 10 AND NOT (${BLOCKED}) AND created_at < :dayStart`;

const REASONS: [Candidate['reason'], string][] = [
  ['carried', `${IN_PLANNED_SECTION} AND planned < :today`],
  ['due', `${UNPLANNED} AND due_key < :later`],
  ['new', `${UNPLANNED} AND due_key >= :later AND created_at >= :newFrom`],
];

export function listCandidates(
  context: Context,
  { area }: CheckedInput<'today.candidates'>,
): Candidate[] | null {
  const { store, now } = context;
  const lastPick = store.recall<Day>(LAST_PICK) ?? '';
  if (lastPick === now.today) return null;
  const earliest = addDays(now.today, -NEW_FOR_DAYS);
  const params = {
    ...todayParams(context),
    dayStart: dayStart(store, now.today, now.zone),
    newFrom: dayStart(store, lastPick > earliest ? lastPick : earliest, now.zone),
  };
  const found = REASONS.flatMap(([reason, where]) =>
    items
      .where(store, `${where} AND ${inArea(area)} ORDER BY ${BY_DUE.join()} LIMIT ${MOST_CANDIDATES}`, params)
      .map((todo, place) => ({ reason, todo, place })),
  );
  // The reasons take turns, so that a long run of one cannot crowd out the others.
  const chosen = found.toSorted((a, b) => a.place - b.place).slice(0, MOST_CANDIDATES);
  return found
    .filter((each) => chosen.includes(each))
    .map(({ reason, todo }) => ({ reason, todo: viewOf({ store, now }, todo) }));
}

export function answerPick({ store, now, run }: Context, { plan, unplan }: CheckedInput<'today.pick'>): null {
  if (plan.length > 0) run('items.plan', { ids: plan, planned: now.today });
  if (unplan.length > 0) run('items.plan', { ids: unplan, planned: null });
  store.remember(LAST_PICK, now.today);
  return null;
}
