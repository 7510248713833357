import { isPlannedNow, SOMEDAY, type Plan } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { awaitedRef, describeWait } from '../../../src-shared/rules/wait';
import { saysWaiting, titleWaits } from '../../../src-shared/rules/waiting';
import { deadlineForPlan, deadlineNote, type When } from '../../../src-shared/rules/when';
import { relativeDue } from '../../../src-shared/time/date-words';
import type { Day } from '../../../src-shared/time/day';
import { currentMoment } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { askAboutDeadline } from './move-deadline';
import { idsOf, named, when as dayWords } from './subjects';

export const isPlannedToday = (item: ItemView) => isPlannedNow(item.planned, currentMoment().today);

/** Whether its status says that it waits, with or without a block. */
export const waitsByStatus = (item: ItemView) => item.blocked || saysWaiting(item.status);

export const hasWhen = (item: ItemView) =>
  item.planned !== null || item.wait !== null || waitsByStatus(item) || titleWaits(item);

/** `Someday` or `Planned Friday`. A plan that has carried over reads as today's, because it is not late. */
export const describePlan = (planned: Plan, today: Day): string =>
  planned === SOMEDAY ? 'Someday' : `Planned ${relativeDue(planned < today ? today : planned, today)}`;

function toastFor(when: When, subject: string): string {
  if (when === null) return `Cleared When for ${subject}`;
  if ('wait' in when) return `${subject}: ${describeWait(when.wait, dayWords)}`;
  if ('blocked' in when) return `${subject}: ${when.blocked || 'Waiting for someone'}`;
  return `Planned ${subject} for ${when.planned === SOMEDAY ? 'someday' : dayWords(when.planned)}`;
}

/** Asks first if a later day or Someday lies beyond a deadline. `subject` names the items in the toast. */
export async function setWhen(items: ItemView[], when: When, subject = named(items)) {
  const later =
    when && 'planned' in when && !isPlannedNow(when.planned, currentMoment().today) ? when.planned : null;
  const dueFirst = items.filter((item) => deadlineForPlan(later, item));
  const moveDeadline = later && dueFirst.length > 0 ? await askAboutDeadline(dueFirst, later) : false;
  if (moveDeadline === undefined) return;
  let said = toastFor(when, subject);
  if (when && 'wait' in when && !awaitedRef(when.wait)) {
    const awaited = await act('items.get', { id: when.wait.on });
    if (!awaited) return;
    said = `${subject}: Waits until ${quote(awaited.item.title)} is done`;
  }
  if (moveDeadline) said += later === SOMEDAY ? ', with no deadline' : ', and moved the deadline';
  return act('items.setWhen', { ids: idsOf(items), when, moveDeadline }, ([only, other]) =>
    later && only && !other ? said + deadlineNote(only, dayWords) : said,
  );
}

/** A day or Someday also ends a wait. Null takes only the plan away. */
export const setPlan = (items: ItemView[], planned: Plan | null, subject = named(items)) =>
  planned
    ? setWhen(items, { planned }, subject)
    : act('items.plan', { ids: idsOf(items), planned }, `Removed the plan of ${subject}`);
