import { PRIORITIES, type Priority, type Item } from '../records';
import { daysBetween, type Day, type Due } from '../time/day';
import { guidelinePriority } from './guidelines';
import { statusOf } from './status';

/** A due date this near raises an item by one level. */
export const DUE_SOON_DAYS = 2;

export const priorityOf = (item: Pick<Item, 'ownPriority' | 'adjustment'>): Priority =>
  item.adjustment?.priority ?? item.ownPriority;

/** Whether the item's own priority is the user's choice. An imported one is, when no guideline explains it. */
export const isPriorityByHand = (item: Item, guidelines: string): boolean =>
  item.priorityByHand ||
  item.ownPriority !== guidelinePriority(guidelines, { ...item, status: statusOf(item) });

/** For showing and sorting only: storing this would overwrite the user's own choice. */
export function effectivePriority(priority: Priority, due: Due | null, today: Day): Priority {
  if (due === null) return priority;
  const daysLeft = daysBetween(today, due);
  if (daysLeft <= 0) return 'P0';
  return daysLeft <= DUE_SOON_DAYS ? (PRIORITIES[PRIORITIES.indexOf(priority) - 1] ?? 'P0') : priority;
}
