import type { Item } from '../records';
import { isSnoozed, type Moment } from '../time/moment';
import { isPutOff } from './plan';

/** The user has snoozed the item, or planned it for later or for Someday. */
export const isSetAside = (item: Item, now: Moment): boolean =>
  isSnoozed(item, now) || isPutOff(item, now.today);
