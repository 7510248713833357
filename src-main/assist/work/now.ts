import { AppError } from '../../../src-shared/errors';
import type { TodoView } from '../../../src-shared/rules/views';
import { viewTodo } from '../../../src-shared/rules/views/item';
import type { Stage } from '../../../src-shared/records/stages';
import type { Context } from '../../kernel/core/feature';
import { findTodo, needEditable, OPEN_TODO, todos } from '../../kernel/records/todos';

export function readNow({ store, now }: Context): TodoView | null {
  const [todo] = todos.where(store, `now_since IS NOT NULL AND ${OPEN_TODO} ORDER BY now_since DESC`);
  return todo ? viewTodo(todo, now.today) : null;
}

export function clearNow({ store }: Context): null {
  for (const { id } of todos.where(store, 'now_since IS NOT NULL'))
    todos.update(store, id, { nowSince: null });
  return null;
}

/** Makes this the only todo that is Now. An issue that has not been started is then at its first stage. */
export function makeNow(context: Context, { id }: { id: string }): null {
  const { store, now } = context;
  const todo = needEditable(findTodo(store, id), id);
  if (readNow(context)?.id === todo.id) return null;
  clearNow(context);
  const firstStage = todo.type === 'Issue' && !todo.observed?.pulls.length ? 'brainstorm' : null;
  todos.update(store, todo.id, { nowSince: now.instant, stage: todo.stage ?? firstStage });
  return null;
}

export function setStage({ store, now }: Context, { id, stage }: { id: string; stage: Stage }): TodoView {
  const todo = needEditable(findTodo(store, id), id);
  if (todo.type !== 'Issue')
    throw new AppError('bad-input', `${todo.id} is not an issue, so it has no stage.`);
  return viewTodo(todos.update(store, todo.id, { stage }), now.today);
}
