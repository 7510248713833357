import type { CheckedInput } from '../../src-shared/contract';
import type { reminderContract } from '../../src-shared/contract/reminders';
import { AppError } from '../../src-shared/errors';
import type { Reminder } from '../../src-shared/records';
import { repeatProblem } from '../../src-shared/time/repeat';
import { viewReminder } from '../../src-shared/views/item';
import type { Handlers } from '../core/feature';
import { blankReminder, messages, reminders } from '../records/reminders';
import { needEditable, findTodo } from '../records/todos';
import type { Store } from '../store/store';
import { statusChange } from './lifecycle';
import { listReminders } from './list';

type Fields = Omit<CheckedInput<'reminders.update'>, 'id' | 'status'>;

/** Checks what a schema cannot, and fills in what follows from the given fields. */
function resolveFields(store: Store, fields: Fields, current: Pick<Reminder, 'dueAt'>): Fields {
  const resolved = { ...fields };
  if (fields.todoId) {
    const todo = findTodo(store, fields.todoId);
    if (!todo || todo.trashedAt)
      throw new AppError('bad-input', `There is no todo ${fields.todoId} to link to.`);
    resolved.todoId = todo.id;
  }
  if (fields.repeat) {
    const problem = repeatProblem(fields.repeat.rule);
    if (problem) throw new AppError('bad-input', problem);
    resolved.dueAt = fields.dueAt ?? current.dueAt ?? fields.repeat.start;
  } else if (fields.dueAt === null) {
    resolved.repeat = null;
  }
  return resolved;
}

export const reminderHandlers: Handlers<typeof reminderContract> = {
  'reminders.list': listReminders,

  'reminders.add': ({ store, now }, { status = 'open', title, ...fields }) => {
    const blank = blankReminder(now.instant);
    const values = { ...blank, ...resolveFields(store, fields, blank), title };
    return viewReminder(
      reminders.insert(store, { ...values, ...statusChange(values, status, now) }),
      now.today,
    );
  },

  'reminders.update': ({ store, now }, { id, status, ...fields }) => {
    let reminder = needEditable(reminders.get(store, id), id);
    reminder = reminders.update(store, id, resolveFields(store, fields, reminder));
    if (status) reminder = reminders.update(store, id, statusChange(reminder, status, now));
    return viewReminder(reminder, now.today);
  },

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
    return messages.insert(store, { ...fields, ...link, receivedAt, origin: null });
  },

  'messages.unlink': ({ store }, { id }) => {
    messages.need(store, id);
    return messages.update(store, id, { reminderId: null, todoId: null });
  },
};
