import { AppError } from '../../../../src-shared/errors';
import type { Reminder, ReminderStatus } from '../../../../src-shared/records';
import { nextTurn } from '../../../../src-shared/time/series';
import { viewReminder } from '../../../../src-shared/rules/views/item';
import type { Context } from '../../../kernel/core/feature';
import { completionsOf, logbook, logCompletion } from '../../../kernel/records/logbook';
import { reminders } from '../../../kernel/records/reminders';
import { occurrenceOf } from '../occurrence';

function writeStatus({ store, now }: Context, { id }: Reminder, status: ReminderStatus): Reminder {
  return reminders.update(store, id, {
    status,
    completedAt: status === 'done' ? now.instant : null,
    closedAt: status === 'open' ? null : now.instant,
  });
}

/** Takes a repeating reminder to its next occurrence, or closes it after its last. */
export function moveOn(context: Context, reminder: Reminder, how: 'completed' | 'skipped'): Reminder {
  const { store, now } = context;
  const { id, repeat, status, checklist } = reminder;
  if (!repeat) throw new AppError('bad-input', `${id} does not repeat, so there is nothing to skip to.`);
  if (status !== 'open') throw new AppError('bad-input', `The series of ${id} has ended. Restore it first.`);
  if (how === 'completed') logCompletion(store, viewReminder(reminder, now.today), now.today);
  const next = nextTurn(repeat, occurrenceOf(context, reminder, repeat), now, how);
  if (!next) return writeStatus(context, reminder, how === 'completed' ? 'done' : 'dismissed');
  return reminders.update(store, id, {
    dueAt: next.due,
    occurrence: next.occurrence,
    snoozedUntil: next.snoozedUntil,
    reply: null,
    checklist: checklist.map((item) => ({ ...item, done: false })),
  });
}

/** Gives a reminder a status. Completing a repeat moves it on instead, and dismissing one ends its series. */
export function setStatus(context: Context, reminder: Reminder, status: ReminderStatus): Reminder {
  const { store } = context;
  if (status === reminder.status) return reminder;
  if (reminder.repeat && reminder.status === 'open' && status === 'done')
    return moveOn(context, reminder, 'completed');
  if (reminder.repeat && reminder.status === 'done') {
    // Its last occurrence turns out not to be done.
    for (const { id } of completionsOf(store, reminder.id, 1)) logbook.delete(store, id);
  }
  return writeStatus(context, reminder, status);
}
