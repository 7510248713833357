import type { Capture } from '../../../src-shared/capture';
import type { Output } from '../../../src-shared/contract';
import { keyOf } from '../../../src-shared/github-ref';
import { labelOf } from '../../../src-shared/todos/label';
import type { TaskContext } from '../../core/feature';
import { waitAtMost } from '../../platform/pace';
import { guessKey } from '../../records/github-cache';
import { blankTodo, todos } from '../../records/todos';
import { mainRefOf, trackedKeys } from './links';

/** Adds a todo from a line with a GitHub link. It is saved first, so a slow or absent network loses nothing. */
export async function captureLink(
  { core, actor }: TaskContext,
  capture: Capture,
  wait: boolean,
): Promise<Output<'capture.add'>> {
  const { title, type, due, links, priority } = capture;
  const draft = { ...blankTodo(''), id: '', description: title, type, links };
  const ref = mainRefOf(draft);
  const owner = ref && trackedKeys(core.store).get(keyOf(ref));
  const covered = owner && !owner.trashedAt ? owner : undefined;
  const label = labelOf(draft);
  if (covered && label.title === label.ref && !due && !priority) {
    return { kind: 'todo', id: covered.id, title: covered.description, existing: true };
  }

  // With more to say about something that is tracked, the line is a todo of its own that merely mentions it.
  const added = await core.call(
    'todos.add',
    { description: title, type: covered ? 'General' : type, due, links, ...(priority && { priority }) },
    actor,
  );
  const { id } = added;
  if (covered) return { kind: 'todo', id, title };
  await core.bookkeep((store) =>
    store.remember(guessKey(id), { type, priority: priority ? null : added.ownPriority }),
  );
  if (wait && core.query('github.status', {}, actor).account) {
    await waitAtMost(core.call('github.refresh', { ids: [id] }, actor).catch(() => {}));
  }
  return { kind: 'todo', id, title: todos.get(core.store, id)?.description ?? title };
}
