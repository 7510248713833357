import { TZDate } from '@date-fns/tz';
import type { Day, Instant } from '../../../src-shared/time/day';
import type { Store } from '../store/store';
import { readSettings } from './settings';

/** The instant at which one of the user's days begins, which may be some hours after midnight. */
export function dayStart(store: Store, day: Day, zone: string): Instant {
  const [year, month, date] = day.split('-').map(Number) as [number, number, number];
  const start = new TZDate(year, month - 1, date, readSettings(store).dayEndsAt, zone);
  return new Date(start.getTime()).toISOString();
}
