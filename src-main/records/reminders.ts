import type { Message, Reminder } from '../../src-shared/records';
import type { Instant } from '../../src-shared/time/day';
import { Table } from '../store/table';
import { blankTracked, TRACKED_FIELDS } from './todos';

export const reminders = new Table<Reminder>({
  name: 'reminders',
  prefix: 'REM',
  title: 'title',
  fields: {
    title: 'plain',
    detail: 'plain',
    status: 'plain',
    dueAt: 'plain',
    repeat: 'json',
    priority: 'plain',
    todoId: 'plain',
    completedAt: 'plain',
    closedAt: 'plain',
    ...TRACKED_FIELDS,
  },
});

export const messages = new Table<Message>({
  name: 'messages',
  prefix: 'M',
  title: 'subject',
  fields: {
    reminderId: 'plain',
    todoId: 'plain',
    source: 'plain',
    from: 'plain',
    to: 'json',
    cc: 'json',
    outbound: 'flag',
    read: 'flag',
    subject: 'plain',
    body: 'plain',
    url: 'plain',
    receivedAt: 'plain',
    origin: 'plain',
  },
});

export const OPEN_REMINDER = `status = 'open' AND trashed_at IS NULL`;

export const blankReminder = (at: Instant): Omit<Reminder, 'id' | 'title'> => ({
  detail: '',
  status: 'open',
  dueAt: null,
  repeat: null,
  priority: null,
  todoId: null,
  completedAt: null,
  closedAt: null,
  ...blankTracked(at),
});
