import type { Message, Reminder, Todo } from '../../../src-shared/records';
import type { PriorityNote } from '../../../src-shared/sweep';
import { defaultPriority, guidelineKind } from '../../../src-shared/todos/guidelines';
import type { Context } from '../../core/feature';
import { readSettings } from '../../core/settings';
import { blankReminder, messages, reminders } from '../../reminders/table';
import { priorityNotes } from '../../sweep/tables';
import { blankTodo, todos } from '../../todos/table';
import type { Plan } from './plan';

const BATCH = 5000;

/** Runs inside one write, so an import is whole or absent. */
export function applyPlan(
  { store, now, run }: Context,
  plan: Plan,
  progress: (done: number, total: number) => void,
): void {
  if (plan.guidelines !== undefined) run('settings.update', { guidelines: plan.guidelines });
  const { guidelines } = readSettings(store);
  const todo = blankTodo(now.instant);
  const reminder = blankReminder(now.instant);
  const ids = new Map(plan.steps.map(({ item, id }) => [item.origin, id]));
  const idOf = (origin = '') => ids.get(origin) ?? null;
  // Ids of one kind differ only in their number, so the shorter is the lower.
  const steps = plan.steps
    .filter(({ isNew }) => isNew)
    .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  for (let done = 0; done < steps.length; done += BATCH) {
    progress(done, steps.length);
    const batch = {
      todos: [] as Todo[],
      reminders: [] as Reminder[],
      notes: [] as PriorityNote[],
      messages: [] as Message[],
    };
    for (const { item, id } of steps.slice(done, done + BATCH)) {
      const { kind, fields, origin, linksTo } = item;
      const todoId = idOf(linksTo?.todo);
      if (kind === 'reminder') {
        batch.reminders.push({ ...reminder, ...fields, id, origin, todoId });
      } else if (kind === 'message') {
        batch.messages.push({ ...fields, id, origin, todoId, reminderId: idOf(linksTo?.reminder) });
      } else if (kind === 'priority note') {
        batch.notes.push({ ...fields, id, origin });
      } else {
        const { type = todo.type, status = todo.status } = fields;
        const ownPriority = fields.ownPriority ?? defaultPriority(guidelines, guidelineKind(type, status));
        batch.todos.push({ ...todo, ...fields, ownPriority, id, origin });
      }
    }
    todos.insertMany(store, batch.todos);
    reminders.insertMany(store, batch.reminders);
    priorityNotes.insertMany(store, batch.notes);
    messages.insertMany(store, batch.messages);
  }
  progress(steps.length, steps.length);
}
