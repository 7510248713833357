import type { Day, Instant } from '../../../src-shared/time/day';
import { instantOf } from '../../../src-shared/time/moment';
import type { Store } from '../store/store';
import { readSettings } from './settings';

/** The instant at which one of the user's days begins, which may be some hours after midnight. */
export const dayStart = (store: Store, day: Day, zone: string): Instant =>
  instantOf(day, zone, `0${readSettings(store).dayEndsAt}:00`);
