import type { Capture } from '../../../src-shared/capture';
import type { Output } from '../../../src-shared/contract';
import { messageOf } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { messageAt, messageKey, type MessageRef } from '../../../src-shared/slack';
import { oneLine } from '../../../src-shared/text';
import type { Core } from '../../core/core';
import type { TaskContext } from '../../core/feature';
import { waitAtMost } from '../../platform/pace';
import { readSettings } from '../../records/settings';
import { todos } from '../../records/todos';
import type { Store } from '../../store/store';
import { markTitleProvisional } from '../github/defaults';
import type { Slack } from './client';
import { draftsOf, type Draft } from './draft';
import { ownerFinder, trackedMessages } from './known';
import { proposeTodo } from './propose';

/** A todo whose message has not been read yet. Its fields are filled in only while they are still these. */
export interface Pasted {
  id: string;
  message: MessageRef;
  /** Null when the user typed one. */
  description: string | null;
  priority: Priority | null;
}

const PASTED = 'slack.pasted';
const UNREAD = 'Slack message';

export const pastedLinks = (store: Store): Pasted[] => store.recall<Pasted[]>(PASTED) ?? [];

export const forgetPasted = (store: Store, id: string): void =>
  store.remember(
    PASTED,
    pastedLinks(store).filter((each) => each.id !== id),
  );

/** Adds a todo from a line with a Slack link. It is saved first, so a slow or absent network loses nothing. */
export async function captureMessage(
  { core, actor }: TaskContext,
  { title, due, planned, repeat, links, priority, labels, wait: condition }: Capture,
  wait: boolean,
): Promise<Output<'capture.add'>> {
  const { store } = core;
  const [message] = links.flatMap((link) => messageAt(link) ?? []) as [MessageRef];
  const typed = oneLine(title.replace(message.permalink, ' '));
  const owner =
    !typed && !condition && !due && !planned && !priority && trackedMessages(store).get(messageKey(message));
  if (owner && !owner.trashedAt)
    return { kind: 'todo', id: owner.id, title: owner.description, existing: true };

  const description = typed || UNREAD;
  const { id, ownPriority } = await core.call(
    'todos.add',
    {
      description,
      due,
      planned,
      repeat,
      links,
      wait: condition,
      ...(priority && { priority }),
      ...(labels && { labels }),
    },
    actor,
  );
  const pasted: Pasted = {
    id,
    message,
    description: typed ? null : description,
    priority: priority ? null : ownPriority,
  };
  await core.bookkeep(() => store.remember(PASTED, [...pastedLinks(store), pasted]));
  let advice: string | undefined;
  const lookup = core.call('slack.refresh', { pastedOnly: true }, actor).then(
    ({ failed }) => (advice = failed.find((each) => each.id === id)?.error),
    (error: unknown) => (advice = messageOf(error)),
  );
  if (wait) await waitAtMost(lookup);
  return {
    kind: 'todo',
    id,
    title: todos.get(store, id)?.description ?? description,
    ...(advice && { advice }),
  };
}

export async function fillPasted(core: Core, slack: Slack, pasted: Pasted): Promise<void> {
  const { id, message } = pasted;
  const text = await slack.readable((await slack.message(message)).raw);
  await core.write({ command: 'slack.refresh', action: 'Filled in', actor: 'slack' }, (context) => {
    const { store, run } = context;
    const current = todos.get(store, id);
    const waiting = pastedLinks(store).some((each) => each.id === id);
    forgetPasted(store, id);
    if (!current || current.trashedAt || !waiting) return;
    const ownerOf = ownerFinder(store);
    const drafts = draftsOf(
      { text, permalink: message.permalink },
      readSettings(store).guidelines,
      (ref) => !!ownerOf(ref),
    );
    const untracked = drafts.filter(({ ref }) => !ref || !ownerOf(ref));
    const [{ todo, ref }] = [...untracked, ...drafts] as [Draft];
    const untouched = current.description === pasted.description && current.type === 'General';
    // Two todos must not follow one pull request, so this one then only mentions it.
    const retyped = untouched && !(ref && ownerOf(ref));
    run('todos.update', {
      id,
      links: [...new Set([...todo.links, ...current.links])],
      notes: [todo.notes, current.notes].filter(Boolean).join('\n\n'),
      ...(untouched && { description: todo.description }),
      ...(retyped && { type: todo.type, status: current.status || todo.status }),
      ...(retyped && current.ownPriority === pasted.priority && { priority: todo.priority }),
    });
    if (retyped && ref) markTitleProvisional(store, ref, todo.description);
    for (const other of untracked.slice(1))
      proposeTodo(context, other, {
        key: messageKey(message),
        due: current.due,
        why: `Also in the message of ${id}`,
      });
  });
}
