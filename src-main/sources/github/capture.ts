import type { Capture } from '../../../src-shared/capture';
import type { Output } from '../../../src-shared/contract';
import type { Captured } from '../../../src-shared/contract/capture';
import { findGitHubRefs, keyOf } from '../../../src-shared/github-ref';
import type { Todo } from '../../../src-shared/records';
import { labelOf } from '../../../src-shared/todos/label';
import type { TaskContext } from '../../core/feature';
import { waitAtMost } from '../../platform/pace';
import { guessKey } from '../../records/github-cache';
import { blankTodo, todos } from '../../records/todos';
import type { Store } from '../../store/store';
import { mainRefOf, refsLabelled, trackedKeys } from './links';

/** The todo that a line names in the way that Tend displays it, as in `web#910` or `review web#910`. */
export function todoLabelled(
  store: Store,
  { title, due, planned, priority, wait }: Capture,
): Todo | undefined {
  const label = /^(?:review:? )?([\w.-]+#\d+)$/i.exec(title)?.[1];
  if (!label || wait || due || planned || priority) return undefined;
  const tracked = trackedKeys(store);
  const owners = refsLabelled(new Set(tracked.values()), label).map((ref) => tracked.get(keyOf(ref)));
  return owners.find((todo) => todo && !todo.trashedAt);
}

/** The links of a line that holds several and nothing else. */
function linksAlone({ title, due, planned, priority, wait, labels }: Capture): string[] {
  const words = title.split(/[\s,]+/).filter((word) => word !== '' && word !== 'and');
  const isLink = (word: string) => findGitHubRefs(word).some(({ start, end }) => end - start === word.length);
  return words.length > 1 && words.every(isLink) && !wait && !due && !planned && !priority && !labels
    ? words
    : [];
}

/** Adds a todo for each link. The answer is about the first that was new, and its advice names the others. */
async function captureEach({ core, actor }: TaskContext, links: string[], wait: boolean): Promise<Captured> {
  const all: Captured[] = [];
  for (const text of links) all.push(await core.call('capture.add', { text, wait, kind: 'todo' }, actor));
  const [first, ...others] = all.toSorted((a, b) => Number(!!a.existing) - Number(!!b.existing));
  const advice = others.map(
    ({ existing, title }) => `${existing ? 'Already tracked' : 'Also added'}: ${title}.`,
  );
  return { ...(first as Captured), advice: advice.join(' ') };
}

/** Adds a todo from a line with a GitHub link. It is saved first, so a slow or absent network loses nothing. */
export async function captureLink(
  { core, actor }: TaskContext,
  capture: Capture,
  wait: boolean,
): Promise<Output<'capture.add'>> {
  const labelled = todoLabelled(core.store, capture);
  if (labelled) return { kind: 'todo', id: labelled.id, title: labelled.description, existing: true };
  const several = linksAlone(capture);
  if (several.length > 0) return captureEach({ core, actor }, several, wait);

  const { title, type, due, planned, repeat, links, priority, labels } = capture;
  const draft = { ...blankTodo(''), id: '', uid: '', description: title, type, links };
  const ref = mainRefOf(draft);
  const owner = ref && trackedKeys(core.store).get(keyOf(ref));
  const covered = owner && !owner.trashedAt ? owner : undefined;
  const label = labelOf(draft);
  if (covered && label.title === label.ref && !capture.wait && !due && !planned && !priority) {
    return { kind: 'todo', id: covered.id, title: covered.description, existing: true };
  }

  // With more to say about something that is tracked, the line is a todo of its own that merely mentions it.
  const added = await core.call(
    'todos.add',
    {
      description: title,
      type: covered ? 'General' : type,
      due,
      planned,
      links,
      repeat,
      wait: capture.wait,
      ...(priority && { priority }),
      ...(labels && { labels }),
    },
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
