import type { Reminder, ReminderStatus } from '../../src-shared/records';
import { timeOf } from '../../src-shared/time/day';
import type { Moment } from '../../src-shared/time/moment';
import { nextOccurrence } from '../../src-shared/time/repeat';

type Standing = Pick<Reminder, 'status' | 'dueAt' | 'repeat' | 'checklist'>;

/** Occurrences that were missed meanwhile are skipped, but today's is kept while it is still to come. */
function nextDue({ repeat, dueAt }: Standing, now: Moment) {
  if (!repeat) return null;
  if (repeat.fromCompletion) return nextOccurrence(repeat, now.today);
  const present = timeOf(repeat.start) === null ? now.today : now.local;
  return nextOccurrence(repeat, dueAt !== null && dueAt > present ? dueAt : present);
}

/** The fields that change when a reminder is given a status. Completing a repeat moves it on instead. */
export function statusChange(reminder: Standing, status: ReminderStatus, now: Moment): Partial<Reminder> {
  if (status === reminder.status) return {};
  const dueAt = status === 'done' && reminder.status === 'open' ? nextDue(reminder, now) : null;
  if (dueAt !== null) {
    return {
      dueAt,
      snoozedUntil: null,
      checklist: reminder.checklist.map((item) => ({ ...item, done: false })),
    };
  }
  return {
    status,
    completedAt: status === 'done' ? now.instant : null,
    closedAt: status === 'open' ? null : now.instant,
  };
}
