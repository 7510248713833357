import type { Captured } from '../../../src-shared/contract/capture';
import type { Capture } from '../../../src-shared/language/capture';
import { todoFieldsOf } from '../../../src-shared/language/capture/todo-fields';
import type { Item } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/rules/label';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { guessKey, type Guess } from '../../kernel/records/github-cache';
import { blankItem, items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { waitAtMost } from '../../platform/pace';
import { keyOf } from './keys';
import { mainRefOf, refsLabelled, trackedKeys } from './links';

/** The todo that a line names in the way that Tend displays it, as in `web#910` or `review web#910`. */
export function todoLabelled(store: Store, { title, due, priority, wait }: Capture): Item | undefined {
  const label = /^(?:review:? )?([\w.-]+#\d+)$/i.exec(title)?.[1];
  if (!label || wait || due || priority) return undefined;
  const tracked = trackedKeys(store);
  const owners = refsLabelled(store, new Set(tracked.values()), label).map((ref) =>
    tracked.get(keyOf(store, ref)),
  );
  return owners.find((todo) => todo && !todo.trashedAt);
}

/** Adds a todo from a line with a GitHub link. */
export function addLink({ store, run }: Context, capture: Capture): Captured {
  const labelled = todoLabelled(store, capture);
  if (labelled) return { kind: labelled.kind, id: labelled.id, title: labelled.description, existing: true };

  const { title, type, due, links, priority } = capture;
  const draft = { ...blankItem(''), id: '', uid: '', kind: capture.kind, description: title, type, links };
  const ref = mainRefOf(draft);
  const owner = ref && trackedKeys(store).get(keyOf(store, ref));
  const covered = owner && !owner.trashedAt ? owner : undefined;
  const label = labelOf(draft);
  const isUntitled = label.title === label.ref;
  if (covered && isUntitled && !capture.wait && !due && !priority) {
    return { kind: covered.kind, id: covered.id, title: covered.description, existing: true };
  }

  // With more to say about something that is tracked, the line is a todo of its own that merely mentions it.
  const { id, uid, ownPriority } = run('items.add', {
    ...todoFieldsOf(capture),
    type: covered ? 'General' : type,
  });
  const guess: Guess = { type, priority: priority ? null : ownPriority, isUntitled };
  if (!covered) store.remember(guessKey({ uid }), guess);
  return { kind: 'todo', id, title };
}

export async function fillLink({ core, actor }: TaskContext, id: string, wait: boolean) {
  const item = items.get(core.store, id);
  if (wait && item && core.store.recall(guessKey(item)) && core.query('github.status', {}, actor).account)
    await waitAtMost(core.call('github.refresh', { ids: [id] }, actor).catch(() => {}));
  return {};
}
