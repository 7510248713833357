import { isBlocked, withoutBlocked } from '../blocked';
import { describeWait } from '../wait';
import { deadlineNote } from '../when';
import type { ItemView } from './index';
import { withAwaitedTitle } from './item';

/** What an item's When has just become, such as “TODO-7: Waiting on Legal”. */
export function whenLine(item: ItemView): string {
  const { id, planned, wait, status } = item;
  if (wait) return `${id}: ${withAwaitedTitle(describeWait(wait), item)}`;
  if (isBlocked(status)) return `${id}: ${withoutBlocked(status) || 'Waiting for someone'}`;
  return `${id}: ${planned ? `Planned for ${planned}` : 'No plan, and no wait'}${deadlineNote(item)}`;
}
