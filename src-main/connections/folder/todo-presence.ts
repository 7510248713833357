// A row that goes or comes back never removes, restores or converts an item by itself. It leads to one of these proposals.
import type { Item } from '../../../src-shared/records';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import { isMassRemoval } from './merge';
import { TODO_FILE } from './todo-table';

interface Removal {
  /** The file of a workstream, if it is lines of its list that have gone. */
  file?: string;
  /** How many rows the file had. */
  of: number;
  /** Whether the file may be older than the todo's row. */
  isDoubtful: (id: string) => boolean;
}

export function proposeRemovals(
  context: Context,
  gone: Item[],
  { file = TODO_FILE, of, isDoubtful }: Removal,
): void {
  const row = file === TODO_FILE ? 'row' : 'line';
  const common = { source: 'file', verb: 'remove', fingerprint: context.now.instant } as const;
  if (isMassRemoval(gone.length, of)) {
    const ids = gone.map(({ id }) => id);
    const named = ids.slice(0, 10).join(', ') + (ids.length > 10 ? ' and more' : '');
    offer(context, {
      ...common,
      key: `file:rows:${digest(gone.map(({ uid }) => uid))}:row`,
      title: `Remove ${ids.length} todos`,
      why: `The ${row}s of ${named} vanished from ${file} at once. The file may have been cut short.`,
      pinned: true,
      command: commandOf('items.remove', { ids }),
    });
    return;
  }
  for (const { id, uid, description } of gone) {
    offer(context, {
      ...common,
      key: `file:${uid}:row`,
      target: id,
      title: description,
      why: isDoubtful(id)
        ? `Its ${row} is missing from ${file}, which may have been saved from an older copy.`
        : `Its ${row} was removed from ${file}.`,
      pinned: isDoubtful(id),
      command: commandOf('items.remove', { ids: [id] }),
    });
  }
}

export const withdrawRemoval = (context: Context, { uid }: Item): void =>
  withdraw(context, `file:${uid}:row`);

/** The file has a row for an item that is in Trash, or has become a reminder. */
export function proposeRestoring(context: Context, item: Item): void {
  const { id, uid, description, trashedAt } = item;
  offer(context, {
    source: 'file',
    verb: 'change',
    key: `file:${uid}:row`,
    fingerprint: context.now.instant,
    target: id,
    title: description,
    why: trashedAt
      ? `It is in Trash, but ${TODO_FILE} has a row for it. Approve to restore it.`
      : `It has become a reminder, but ${TODO_FILE} has a row for it. Approve to make it a todo again.`,
    command: trashedAt
      ? commandOf('items.restore', { ids: [id] })
      : commandOf('items.changeKind', { ids: [id], kind: 'todo' }),
  });
}
