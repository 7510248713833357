import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Stage } from '../../../src-shared/records/stages';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items, needEditable, OPEN } from '../../kernel/records/items';

export function readNow({ store, now }: Context): ItemView | null {
  const [todo] = items.where(store, `now_since IS NOT NULL AND ${OPEN} ORDER BY now_since DESC`);
  return todo ? viewOf({ store, now }, todo) : null;
}

export function clearNow({ store }: Context): null {
  for (const { id } of items.where(store, 'now_since IS NOT NULL'))
    items.update(store, id, { nowSince: null });
  return null;
}

/** Makes this the only todo that is Now. An issue that has not been started is then at its first stage. */
export function makeNow(context: Context, { id }: { id: string }): null {
  const { store, now } = context;
  const todo = needEditable(items.get(store, id), id);
  if (readNow(context)?.id === todo.id) return null;
  clearNow(context);
  const firstStage = todo.type === 'Issue' && !todo.observed?.pulls.length ? 'brainstorm' : null;
  items.update(store, todo.id, { nowSince: now.instant, stage: todo.stage ?? firstStage });
  return null;
}

export function setStage({ store, now }: Context, { id, stage }: { id: string; stage: Stage }): ItemView {
  const todo = needEditable(items.get(store, id), id);
  if (todo.type !== 'Issue')
    throw new AppError('bad-input', `${todo.id} is not an issue, so it has no stage.`);
  return viewOf({ store, now }, items.update(store, todo.id, { stage }));
}
