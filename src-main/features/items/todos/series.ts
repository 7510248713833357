// Repeating todos. The rules of a series are in `src-shared/time/series.ts`.
import { AppError } from '../../../../src-shared/errors';
import type { Todo } from '../../../../src-shared/records';
import { dayOf, type Day } from '../../../../src-shared/time/day';
import { nextTurn } from '../../../../src-shared/time/series';
import { viewTodo } from '../../../../src-shared/rules/views/item';
import type { Context } from '../../../kernel/core/feature';
import { occurrenceOf, timingAfter } from '../occurrence';
import { completionsOf, logCompletion } from '../../../kernel/records/logbook';
import { todos } from '../../../kernel/records/todos';

type Timing = Partial<Pick<Todo, 'due' | 'repeat' | 'occurrence'>>;

/** What follows from a new due date, repeat or type. `current` is missing for a todo that is being added. */
export function seriesAfter(
  context: Context,
  given: Timing & { type?: Todo['type'] },
  current?: Todo,
): Timing {
  const { dueAt, ...series } = timingAfter(
    context,
    { dueAt: given.due, repeat: given.repeat },
    current && { ...current, dueAt: current.due },
  );
  const type = given.type ?? current?.type ?? 'General';
  if (series.repeat !== null && type !== 'General' && type !== 'Process')
    throw new AppError('bad-input', `A todo of the type ${type} follows GitHub, so it cannot repeat.`);
  return { ...series, ...(dueAt && { due: dueAt }) };
}

/** Takes a repeating todo to its next occurrence. It returns null, and changes nothing, if this is the last. */
function moveOn(context: Context, todo: Todo, how: 'completed' | 'skipped'): Todo | null {
  const { store, now } = context;
  const { id, repeat, due, checklist, ownPriority } = todo;
  const next = repeat && nextTurn(repeat, occurrenceOf(context, { ...todo, dueAt: due }, repeat), now, how);
  if (!next) return null;
  // Today holds every P0 and P1, so such a todo would otherwise be back as soon as it was completed.
  const hiddenUntil = ownPriority <= 'P1' && dayOf(next.due) > now.today ? dayOf(next.due) : null;
  return todos.update(store, id, {
    ...next,
    snoozedUntil: next.snoozedUntil ?? hiddenUntil,
    checklist: checklist.map((item) => ({ ...item, done: false })),
    planned: null,
    handOrder: null,
    wait: null,
    waitState: null,
  });
}

/** Records an occurrence as done on a day and moves on. After the last one, the todo itself is done. */
export function completeOccurrence(context: Context, todo: Todo, day: Day): Todo {
  const { store, now, actor } = context;
  // An editor that still shows the Done date saves it again, which must not complete the next occurrence too.
  if (actor === 'file' && completionsOf(store, todo.id, -1).some((line) => line.day === day)) return todo;
  const moved = moveOn(context, todo, 'completed');
  if (moved) logCompletion(store, viewTodo(todo, now.today), day);
  return moved ?? todos.update(store, todo.id, { done: day });
}

export function skipOccurrence(context: Context, todo: Todo): Todo {
  if (!todo.repeat || todo.done) throw new AppError('bad-input', `${todo.id} has no occurrence to skip.`);
  const moved = moveOn(context, todo, 'skipped');
  if (moved) return moved;
  throw new AppError('bad-input', `This is the last occurrence of ${todo.id}. Complete it or remove it.`);
}
