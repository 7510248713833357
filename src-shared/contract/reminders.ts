import * as z from 'zod';
import { LIMITS } from '../limits';
import { REMINDER_STATUSES, type Message } from '../records';
import type { Page, ReminderView } from '../views';
import { read, write } from './define';
import * as field from './fields';

const reminderFields = () =>
  z.strictObject({
    title: field.title(),
    detail: field.longText(),
    status: z.enum(REMINDER_STATUSES),
    dueAt: field.due().nullable(),
    repeat: z
      .object({ rule: z.string().max(500), start: field.due(), fromCompletion: z.boolean().optional() })
      .nullable(),
    priority: field.priority().nullable(),
    checklist: field.checklist(),
    labels: field.labels(),
    domain: field.domain().nullable(),
    todoId: field.id().nullable(),
  });

export const reminderContract = {
  'reminders.list': read<Page<ReminderView>>()('anyone', () =>
    z.strictObject({
      status: z.enum([...REMINDER_STATUSES, 'all']).default('open'),
      domain: field.domain().optional(),
      todoId: field.id().optional(),
      text: field.line().optional(),
      ...field.slice(),
    }),
  ),
  'reminders.add': write<ReminderView>('Added')('anyone', () =>
    reminderFields().partial().required({ title: true }),
  ),
  'reminders.update': write<ReminderView>('Edited')('anyone', () =>
    reminderFields().partial().extend({ id: field.id() }),
  ),
  'reminders.dismiss': write<ReminderView[]>('Dismissed')('anyone', field.someIds),

  /** `id` is the reminder or todo to link the message to. */
  'messages.link': write<Message>('Linked a message')('anyone', () =>
    z.strictObject({
      id: field.id(),
      source: field.title().default('note'),
      from: field.line().default(''),
      to: z.array(field.line()).max(LIMITS.labels).default([]),
      cc: z.array(field.line()).max(LIMITS.labels).default([]),
      outbound: z.boolean().default(false),
      read: z.boolean().default(true),
      subject: field.line().default(''),
      body: field.longText().default(''),
      url: field.url().nullable().default(null),
      receivedAt: field.instant().optional(),
    }),
  ),
  'messages.unlink': write<Message>('Unlinked a message')('user', field.oneId),
};
