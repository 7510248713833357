import { keyOf } from '../../../src-shared/github-ref';
import type { Context } from '../../core/feature';
import { commandOf, offer } from '../../proposals/offer';
import { OPEN_TODO, todos } from '../../records/todos';
import { mainRefOf, memberRefsOf } from './links';

/** A pull request that the user has just put under a workstream or an issue needs no todo of its own. */
export function proposeFolding(context: Context): void {
  const { store } = context;
  if (store.entry.command !== 'todos.update') return;
  for (const parent of todos.touched(store).flatMap((id) => todos.get(store, id) ?? [])) {
    const members = new Set(memberRefsOf(parent).map(keyOf));
    if (members.size === 0 || parent.done) continue;
    for (const todo of todos.where(store, `type = 'PR' AND ${OPEN_TODO}`)) {
      const ref = mainRefOf(todo);
      if (!ref || !members.has(keyOf(ref))) continue;
      offer(context, {
        source: 'github',
        key: `fold:${todo.id}`,
        target: todo.id,
        witness: parent.id,
        title: todo.description,
        why: `${parent.id} now follows this pull request`,
        verb: 'remove',
        command: commandOf('items.remove', { ids: [todo.id] }),
      });
    }
  }
}
