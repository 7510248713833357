import type { ReminderStatus } from '../records';

/**
 * Says that a series is over, which Dismiss or clearing a date does not say by its name. `after` is what a
 * change made of a reminder that repeated.
 */
export function seriesNotice(after: { id: string; status: ReminderStatus; repeat?: unknown }): string | null {
  if (!after.repeat) return `The series has ended: ${after.id} no longer repeats.`;
  return after.status === 'open' ? null : `The series has ended: ${after.id} will not come again.`;
}
