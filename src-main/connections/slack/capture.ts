import type { Capture } from '../../../src-shared/language/capture';
import { todoFieldsOf } from '../../../src-shared/language/capture/todo-fields';
import type { Captured } from '../../../src-shared/contract/capture';
import { messageOf } from '../../../src-shared/errors';
import type { Priority } from '../../../src-shared/records';
import { messageAt, messageKey, type MessageRef } from '../../../src-shared/text/slack';
import { oneLine } from '../../../src-shared/text';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { waitAtMost } from '../../platform/pace';
import { idOfUid, uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { trackedMessages } from './known';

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

export const pastedLinks = (store: Store): Pasted[] =>
  (store.recall<Pasted[]>(PASTED) ?? []).map((each) => ({ ...each, id: idOfUid(store, each.id) }));

const savePasted = (store: Store, all: Pasted[]): void =>
  store.remember(
    PASTED,
    all.map((each) => ({ ...each, id: uidOf(store, each.id) })),
  );

export const forgetPasted = (store: Store, id: string): void =>
  savePasted(
    store,
    pastedLinks(store).filter((each) => each.id !== id),
  );

/** Adds a todo from a line with a Slack link. */
export function addMessage({ store, run }: Context, capture: Capture): Captured {
  const { title, due, links, priority, wait } = capture;
  const [message] = links.flatMap((link) => messageAt(link) ?? []) as [MessageRef];
  const typed = oneLine(title.replace(message.permalink, ' '));
  const owner = !typed && !wait && !due && !priority && trackedMessages(store).get(messageKey(message));
  if (owner && !owner.trashedAt)
    return { kind: owner.kind, id: owner.id, title: owner.description, existing: true };

  const description = typed || UNREAD;
  const add = () => run('items.add', { ...todoFieldsOf(capture), description });
  // With words of its own, the line may be one of several todos about the message.
  const { id, ownPriority } = typed ? add() : store.madeFrom(messageKey(message), add);
  const pasted: Pasted = {
    id,
    message,
    description: typed ? null : description,
    priority: priority ? null : ownPriority,
  };
  savePasted(store, [...pastedLinks(store), pasted]);
  return { kind: 'todo', id, title: description };
}

export async function fillMessage({ core, actor }: TaskContext, id: string, wait: boolean) {
  let advice: string | undefined;
  const lookup = core.call('slack.refresh', { pastedOnly: true }, actor).then(
    ({ failed }) => (advice = failed.find((each) => each.id === id)?.error),
    (error: unknown) => (advice = messageOf(error)),
  );
  if (wait) await waitAtMost(lookup);
  return advice ? { advice } : {};
}
