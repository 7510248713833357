import type { CheckedInput } from '../../../../src-shared/contract';
import type { reminderContract } from '../../../../src-shared/contract/reminders';
import { AppError } from '../../../../src-shared/errors';
import type { Reminder } from '../../../../src-shared/records';
import { viewReminder } from '../../../../src-shared/rules/views/item';
import type { Core } from '../../../kernel/core/core';
import type { Context, Feature, Handlers } from '../../../kernel/core/feature';
import { wakeFor } from '../../../kernel/records/due-dates';
import { blankReminder, messages, reminders } from '../../../kernel/records/reminders';
import { needEditable, findTodo } from '../../../kernel/records/todos';
import { moveOn, setStatus } from './lifecycle';
import { listReminders } from './list';
import { spanAfter } from '../due-spans';
import { followZones, timingAfter } from '../occurrence';

type Fields = Omit<CheckedInput<'reminders.update'>, 'id' | 'status'>;

/** Checks what a schema cannot, and fills in what follows from the given fields. */
function resolveFields(context: Context, fields: Fields, current?: Reminder): Partial<Reminder> {
  const span = spanAfter(fields.dueAt, current?.dueAt ?? null, fields.dueThrough);
  const resolved = { ...fields, ...span, ...timingAfter(context, fields, current) };
  if (fields.todoId) {
    const todo = findTodo(context.store, fields.todoId);
    if (!todo || todo.trashedAt)
      throw new AppError('bad-input', `There is no todo ${fields.todoId} to link to.`);
    resolved.todoId = todo.id;
  }
  // A reply keeps a reminder in Today only until the user gives it a new date.
  const isRedated = current && fields.dueAt !== undefined && fields.dueAt !== current.dueAt;
  return { ...resolved, ...(isRedated && { reply: null }), ...(current && wakeFor(fields.dueAt, current)) };
}

const handlers: Handlers<typeof reminderContract> = {
  'reminders.list': listReminders,

  'reminders.add': (context, { status = 'open', title, ...fields }) => {
    const { store, now } = context;
    const values = { ...blankReminder(now.instant), ...resolveFields(context, fields), title };
    return viewReminder(setStatus(context, reminders.insert(store, values), status), now.today);
  },

  'reminders.update': (context, { id, status, ...fields }) => {
    const { store, now } = context;
    const current = needEditable(reminders.get(store, id), id);
    const edited = reminders.update(store, id, resolveFields(context, fields, current));
    return viewReminder(status ? setStatus(context, edited, status) : edited, now.today);
  },

  'reminders.skip': (context, { id }) => {
    const reminder = needEditable(reminders.get(context.store, id), id);
    return viewReminder(moveOn(context, reminder, 'skipped'), context.now.today);
  },

  'reminders.followZones': followZones,

  'reminders.dismiss': ({ run }, { ids }) =>
    ids.map((id) => {
      if (reminders.keyOf(id) === null)
        throw new AppError('bad-input', `${id} is not a reminder, so it cannot be dismissed.`);
      return run('reminders.update', { id, status: 'dismissed' });
    }),

  'messages.link': ({ store, now }, { id, receivedAt = now.instant, ...fields }) => {
    const reminder = reminders.get(store, id);
    const owner = needEditable(reminder ?? findTodo(store, id), id);
    const link = reminder ? { reminderId: owner.id, todoId: null } : { reminderId: null, todoId: owner.id };
    return messages.insert(store, { ...fields, ...link, receivedAt, mail: null, origin: null });
  },

  'messages.unlink': ({ store }, { id }) => {
    const message = messages.need(store, id);
    const unlinked = { reminderId: null, todoId: null };
    if (!message.mail) return messages.update(store, id, unlinked);
    // Mail is stored only while it is linked. The mailbox or the file still has it.
    messages.delete(store, id);
    return { ...message, ...unlinked };
  },
};

export const reminderFeature = (core: Core) =>
  ({
    handlers,
    jobs: [
      {
        name: 'follow-zones',
        isDue: (last, now) => last?.zone !== now.zone,
        run: () => core.call('reminders.followZones', {}, 'system'),
      },
    ],
  }) satisfies Feature;
