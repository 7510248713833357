import type { ChangeRow } from '../../../kernel/store/journal';
import { changesBetween } from '../../../kernel/store/past-changes';
import type { Row, Store } from '../../../kernel/store/store';

const ADD = 'add item to list';
const STATUS = 'update item status';
const REMOVE = 'remove item from list';
const CREATE = 'create new list';
const MIXED = 'update list entries';

export type ListChange = Pick<ChangeRow, 'table' | 'old' | 'new'>;

/** What the journal's entries after `after`, up to `last`, did to lists. */
export const listChanges = (store: Store, after: number, last: number): ListChange[] =>
  changesBetween(store, after, last, ['lists', 'list_items']);

function kindOf(change: ListChange): string {
  if (change.table === 'lists') return change.old === null ? CREATE : MIXED;
  if (change.old === null) return ADD;
  if (change.new === null) return REMOVE;
  const written = JSON.parse(change.new) as Row;
  if ('trashed_at' in written) return written.trashed_at === null ? ADD : REMOVE;
  return 'done_at' in written ? STATUS : MIXED;
}

const messageFor = (kind: string) => `chore(lists): ${kind}`;

export const isCommitMessage = (text: string): boolean =>
  [ADD, STATUS, REMOVE, CREATE, MIXED].map(messageFor).includes(text);

/** The message names only the kind of change, never an item or a list. */
export function commitMessage(changes: ListChange[]): string {
  const [kind = MIXED, ...others] = new Set(changes.map(kindOf));
  return messageFor(others.length > 0 ? MIXED : kind);
}
