import type { Reminder, Todo } from '../../../src-shared/records';
import { defaultPriority, guidelineKind } from '../../../src-shared/todos/guidelines';
import type { Context } from '../../core/feature';
import { readSettings } from '../../core/settings';
import { blankReminder, reminders } from '../../reminders/table';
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
  // Ids of one kind differ only in their number, so the shorter is the lower.
  const steps = plan.steps
    .filter(({ isNew }) => isNew)
    .sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1));
  for (let done = 0; done < steps.length; done += BATCH) {
    progress(done, steps.length);
    const batch: { todos: Todo[]; reminders: Reminder[] } = { todos: [], reminders: [] };
    for (const { item, id } of steps.slice(done, done + BATCH)) {
      const { kind, fields, origin } = item;
      if (kind === 'reminder') {
        batch.reminders.push({ ...reminder, ...fields, id, origin });
      } else {
        const { type = todo.type, status = todo.status } = fields;
        const ownPriority = fields.ownPriority ?? defaultPriority(guidelines, guidelineKind(type, status));
        batch.todos.push({ ...todo, ...fields, ownPriority, id, origin });
      }
    }
    todos.insertMany(store, batch.todos);
    reminders.insertMany(store, batch.reminders);
  }
  progress(steps.length, steps.length);
}
