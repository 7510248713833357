import { isPlannedNow, SOMEDAY, type Plan } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { describeWait } from '../../../src-shared/rules/wait';
import { saysWaiting } from '../../../src-shared/rules/waiting';
import type { When } from '../../../src-shared/rules/when';
import { relativeDue } from '../../../src-shared/time/date-words';
import type { Day } from '../../../src-shared/time/day';
import { currentMoment } from '../../api/queries';
import { act } from '../../ui/act';
import { idsOf, named, when as dayWords } from './subjects';

export const isPlannedToday = (item: ItemView) => isPlannedNow(item.planned, currentMoment().today);

/** Whether its status says that it waits, with or without a block. */
export const waitsByStatus = (item: ItemView) => item.blocked || saysWaiting(item.status);

export const hasWhen = (item: ItemView) => item.planned !== null || item.wait !== null || waitsByStatus(item);

/** `Someday` or `Planned Friday`. A plan that has carried over reads as today's, because it is not late. */
export const describePlan = (planned: Plan, today: Day): string =>
  planned === SOMEDAY ? 'Someday' : `Planned ${relativeDue(planned < today ? today : planned, today)}`;

function toastFor(when: When, subject: string): string {
  if (when === null) return `Cleared When for ${subject}`;
  if ('wait' in when) return `${subject}: ${describeWait(when.wait, dayWords)}`;
  if ('blocked' in when) return `${subject}: ${when.blocked || 'Waiting for someone'}`;
  return `Planned ${subject} for ${when.planned === SOMEDAY ? 'someday' : dayWords(when.planned)}`;
}

/** `subject` names the items in the toast. */
export const setWhen = (items: ItemView[], when: When, subject = named(items)) =>
  act('items.setWhen', { ids: idsOf(items), when }, toastFor(when, subject));

/** A day or Someday also ends a wait. Null takes only the plan away. */
export const setPlan = (items: ItemView[], planned: Plan | null, subject = named(items)) =>
  planned
    ? setWhen(items, { planned }, subject)
    : act('items.plan', { ids: idsOf(items), planned }, `Removed the plan of ${subject}`);
