import type { Settings } from '../../../src-shared/records/settings';
import { addDays, daysBetween, dueOf } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { minutesPassed } from '../../kernel/core/scheduler';

export function isSweepDue(
  { sweepEvery, sweepTime }: Settings,
  last: Moment | undefined,
  now: Moment,
): boolean {
  if (sweepEvery === 'never') return false;
  if (sweepEvery === 'four-hours') return minutesPassed(240, last, now);
  if (!last || last.local > now.local) return true;
  const latestSlot = dueOf(
    now.local >= dueOf(now.today, sweepTime) ? now.today : addDays(now.today, -1),
    sweepTime,
  );
  return last.local < latestSlot && (sweepEvery === 'day' || daysBetween(last.today, latestSlot) >= 7);
}
