import { defaultPriority, guidelineKind } from '../../../src-shared/todos/guidelines';
import type { Context } from '../../core/feature';
import { readSettings } from '../../core/settings';
import { blankReminder, reminders } from '../../reminders/table';
import { blankTodo, todos } from '../../todos/table';
import type { Plan } from './plan';

const PROGRESS_EVERY = 2000;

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
  const steps = plan.steps.filter(({ isNew }) => isNew);
  steps.forEach(({ item: { kind, fields, origin }, id }, done) => {
    if (done % PROGRESS_EVERY === 0) progress(done, steps.length);
    if (kind === 'reminder') {
      reminders.insert(store, { ...reminder, ...fields, id, origin });
    } else {
      const { type = todo.type, status = todo.status } = fields;
      const ownPriority = fields.ownPriority ?? defaultPriority(guidelines, guidelineKind(type, status));
      todos.insert(store, { ...todo, ...fields, ownPriority, id, origin });
    }
  });
  progress(steps.length, steps.length);
}
