import * as z from 'zod';
import { REMINDER_STATUSES, type Message } from '../records';
import { messageSchema } from '../records/message-schema';
import { reminderSchema } from '../records/reminder-schema';
import { inputOf } from '../records/schema';
import type { Page, ReminderView } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

export const reminderContract = {
  'reminders.list': read<Page<ReminderView>>()('anyone', () =>
    z.strictObject({
      status: z.enum([...REMINDER_STATUSES, 'all']).default('open'),
      domain: field.domain().optional(),
      todoId: field.id().optional(),
      ...field.textFilter(),
      ...field.slice(),
    }),
  ),
  'reminders.add': write<ReminderView>('Added')('anyone', () =>
    inputOf(reminderSchema).partial().required({ title: true }),
  ),
  'reminders.update': write<ReminderView>('Edited')('anyone', () =>
    inputOf(reminderSchema).partial().extend({ id: field.id() }),
  ),
  'reminders.skip': write<ReminderView>('Skipped')('anyone', field.oneId),
  /** Sets the due dates of repeats in named zones for the zone that the user is in now. */
  'reminders.followZones': write<null>('Adjusted to your time zone')('app', field.nothing),
  /** This ends the series of a reminder that repeats. */
  'reminders.dismiss': write<ReminderView[]>('Dismissed')('anyone', field.someIds),

  /** `id` is the reminder or todo to link the message to. */
  'messages.link': write<Message>('Linked a message')('anyone', () =>
    z.strictObject({ id: field.id(), ...inputOf(messageSchema).shape }),
  ),
  'messages.unlink': write<Message>('Unlinked a message')('user', field.oneId),
};
