import type { Message, Reminder } from '../../../src-shared/records';
import { messageSchema } from '../../../src-shared/records/message-schema';
import { reminderSchema } from '../../../src-shared/records/reminder-schema';
import { defaultsOf } from '../../../src-shared/records/schema';
import type { Instant } from '../../../src-shared/time/day';
import { Table } from '../store/table';

export const reminders = new Table<Reminder>(reminderSchema);
export const messages = new Table<Message>(messageSchema);

export const OPEN_REMINDER = `status = 'open' AND trashed_at IS NULL`;

export const blankReminder = (at: Instant): Omit<Reminder, 'id' | 'uid' | 'title'> => ({
  ...defaultsOf(reminderSchema),
  createdAt: at,
  updatedAt: at,
});
