// What each answer of Sort out does to an item whose deadline was missed.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import { fullDue } from '../../../src-shared/time/date-words';
import { dayOf, dueOf, SOMEDAY, timeOf, type Due } from '../../../src-shared/time/day';
import { isOverdue } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { needItem } from '../items/find';

/** A day alone keeps the item's time of day, unless that has passed too. */
function moveDeadline({ now, run }: Context, item: ItemView, asked: Due): void {
  const hasPassed = (due: Due) => isOverdue(due, now, { updatedAt: now.instant });
  if (hasPassed(asked))
    throw new AppError('bad-input', `${fullDue(asked)} has passed too. Name a later date.`);
  const day = dayOf(asked);
  const timed = dueOf(day, timeOf(asked) ?? timeOf(item.due ?? ''));
  // Its plan, priority or move would keep it in Today, so it is planned for the new day as well.
  const needsPlan = item.planned !== null || item.priority <= 'P1' || item.move === 'mine';
  run('items.update', {
    id: item.id,
    due: hasPassed(timed) ? day : timed,
    ...(needsPlan && { planned: day }),
  });
}

export function sortOut(context: Context, { ids, answer }: CheckedInput<'today.sortOut'>): ItemView[] {
  const { now, run } = context;
  return [...new Set(ids.map((id) => needItem(context, id).id))].map((id) => {
    const item = needItem(context, id);
    if (item.done || !isOverdue(item.due, now, item))
      throw new AppError('bad-input', `${id} is not overdue.`);
    if (answer === 'done') run('items.complete', { ids: [id] });
    // A repeat with no date would be the end of its series, so Someday skips its turn, as Drop does.
    else if (answer === 'drop' || (answer === 'someday' && item.repeat))
      run('items.skip', { ids: [id], others: 'dismiss' });
    else if (answer === 'someday') run('items.update', { id, due: null, planned: SOMEDAY });
    else moveDeadline(context, item, answer === 'today' ? now.today : answer);
    // A repeat's next turn may be earlier today. It has not been answered for, so it is due by the day's end.
    const next = needItem(context, id);
    if (!next.done && isOverdue(next.due, now, next)) run('items.update', { id, due: now.today });
    return needItem(context, id);
  });
}
