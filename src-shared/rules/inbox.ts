import type { Item } from '../records';
import { ownArea } from './area';
import { isBlocked } from './blocked';
import { saysWaiting, titleWaits } from './waiting';

/** Whether an item has anything that gives it a place other than the Inbox. */
export const isFiled = (item: Item): boolean =>
  Boolean(
    item.due ?? item.planned ?? item.snoozedUntil ?? item.wait ?? item.workstreamUid ?? ownArea(item),
  ) ||
  isBlocked(item.status) ||
  saysWaiting(item.status) ||
  titleWaits(item) ||
  item.priorityByHand ||
  item.labels.length > 0 ||
  item.type === 'Workstream';
