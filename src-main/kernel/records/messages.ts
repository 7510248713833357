import type { Item, Message } from '../../../src-shared/records';
import { messageSchema } from '../../../src-shared/records/message-schema';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const messages = new Table<Message>(messageSchema);

/**
 * The messages of the item with the parameter `uid`. A message has two links, because the board lets it belong
 * to both a reminder and a case. An item that changes its kind stays in the link that it was in.
 */
export const OF_ITEM = '(reminder_uid = :uid OR todo_uid = :uid)';

export const messagesOf = (store: Store, { uid }: Pick<Item, 'uid'>): Message[] =>
  messages.where(store, `${OF_ITEM} ORDER BY received_at, id`, { uid });

/** The fields that link a new message to an item. */
export const linkTo = ({ id, kind }: Pick<Item, 'id' | 'kind'>) =>
  kind === 'reminder' ? { reminderId: id, todoId: null } : { reminderId: null, todoId: id };
