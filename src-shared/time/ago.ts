import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import type { Instant } from './day';
import type { Moment } from './moment';

export function ago(instant: Instant, now: Moment): string {
  if (Date.parse(now.instant) - Date.parse(instant) < 60_000) return 'just now';
  return formatDistanceStrict(instant, now.instant, { addSuffix: true, roundingMethod: 'floor' });
}
