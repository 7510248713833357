// Which items have which e-mails.
import type { Email } from '../../../src-shared/contract/mail';
import type { Message } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import { isClosed } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { findItem } from '../../features/items/find';
import { digest } from '../../platform/digest';
import { linkTo, messages, OF_ITEM } from '../../kernel/records/messages';
import { uidFor } from '../../kernel/store/free-uid';
import type { Store } from '../../kernel/store/store';

export type LinkedEmail = Message & Email;

const emailsWhere = (store: Store, where: string, params = {}): LinkedEmail[] =>
  messages.where(store, `mail IS NOT NULL AND ${where} ORDER BY received_at, id`, params) as LinkedEmail[];

export const emailsOf = (store: Store, { uid }: ItemView): LinkedEmail[] =>
  emailsWhere(store, OF_ITEM, { uid });

/** Two messages are in one thread when these overlap. */
export const threadIdsOf = ({ mail }: Email): string[] => [mail.key, ...mail.thread];

export const isOpen = (item: ItemView): boolean => !isClosed(item) && !item.trashedAt;

function ownersOf(context: Context, linked: Message[]): ItemView[] {
  const ids = new Set(linked.flatMap(({ reminderId, todoId }) => reminderId ?? todoId ?? []));
  return [...ids].flatMap((id) => findItem(context, id) ?? []);
}

/** The item that has this very message. An open one comes first. */
export function ownerOf(context: Context, { mail: { key } }: Email): ItemView | null {
  const owners = ownersOf(context, emailsWhere(context.store, `mail ->> 'key' = :key`, { key }));
  return owners.find(isOpen) ?? owners[0] ?? null;
}

export function openItemsInThread(context: Context, email: Email): ItemView[] {
  const shared = `(mail ->> 'key' IN (SELECT value FROM json_each(:ids)) OR EXISTS (
    SELECT 1 FROM json_each(mail, '$.thread') WHERE value IN (SELECT value FROM json_each(:ids))))`;
  const ids = JSON.stringify(threadIdsOf(email));
  return ownersOf(context, emailsWhere(context.store, shared, { ids })).filter(isOpen);
}

const linkMark = (item: ItemView, { mail }: Email) => `mail.linked:${digest([item.uid, mail.key])}`;

/** This is remembered outside the journal, so that no scan brings back what the user has unlinked or undone. */
export const wasLinked = (store: Store, item: ItemView, email: Email): boolean =>
  store.recall(linkMark(item, email)) !== undefined;

/** Returns null when the item has the message already. */
export function linkEmail({ store }: Context, item: ItemView, email: Email): Message | null {
  store.remember(linkMark(item, email), true);
  const same = { key: email.mail.key, uid: item.uid };
  if (emailsWhere(store, `mail ->> 'key' = :key AND ${OF_ITEM}`, same).length > 0) return null;
  return messages.insert(store, {
    ...email,
    ...linkTo(item),
    uid: uidFor(store, messages, `mail ${item.uid} ${email.mail.key}`),
    source: 'mail',
    read: true,
    url: null,
    origin: null,
  });
}

export const proposalKeyOf = ({ mail }: Email): string => `mail:${digest(mail.key)}`;

const trackedMark = (proposalKey: string) => `mail.tracked:${proposalKey}`;

/** A flag often outlasts its reminder. This mark outlasts Trash, so that the message is not proposed again. */
export const markTracked = (store: Store, email: Email): void =>
  store.remember(trackedMark(proposalKeyOf(email)), true);

export const wasTracked = (store: Store, email: Email): boolean =>
  store.recall(trackedMark(proposalKeyOf(email))) !== undefined;
