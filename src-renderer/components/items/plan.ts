import type { Day } from '../../../src-shared/time/day';
import { isPlannedNow, SOMEDAY, type Plan } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { currentMoment } from '../../api/queries';
import { act } from '../../ui/act';
import { relativeDue } from '../../../src-shared/time/date-words';
import { askWhen } from './when-picker';

export const isPlannedToday = (item: ItemView) => isPlannedNow(item.planned, currentMoment().today);

/** `Someday` or `Planned Friday`. A plan that has carried over reads as today's, because it is not late. */
export const describePlan = (planned: Plan, today: Day): string =>
  planned === SOMEDAY ? 'Someday' : `Planned ${relativeDue(planned < today ? today : planned, today)}`;

/** `subject` names the items in the toast. */
export function setPlan(items: ItemView[], planned: Plan | null, subject: string) {
  const said =
    planned === null
      ? `Removed the plan of ${subject}`
      : `Planned ${subject} for ${planned === SOMEDAY ? 'someday' : relativeDue(planned, currentMoment().today)}`;
  return act('items.plan', { ids: items.map(({ id }) => id), planned }, said);
}

export async function choosePlan(items: ItemView[], subject: string) {
  const plans = items.map(({ planned }) => planned);
  const [only] = plans.length === 1 ? plans : [];
  const from = only === SOMEDAY ? null : only;
  const when = await askWhen({ purpose: 'plan', clearable: plans.some(Boolean), from, subject });
  if (when) await setPlan(items, when.due, subject);
}
