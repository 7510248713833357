import type { messageContract } from '../../../src-shared/contract/messages';
import type { Handlers } from '../../kernel/core/feature';
import { items, needEditable } from '../../kernel/records/items';
import { linkTo, messages } from '../../kernel/records/messages';

export const messageHandlers: Handlers<typeof messageContract> = {
  'messages.link': ({ store, now }, { id, receivedAt = now.instant, ...fields }) => {
    const link = linkTo(needEditable(items.get(store, id), id));
    return messages.insert(store, { ...fields, ...link, receivedAt, mail: null, origin: null });
  },

  'messages.unlink': ({ store }, { id }) => {
    const message = messages.need(store, id);
    const unlinked = { reminderId: null, todoId: null };
    if (!message.mail) return messages.update(store, id, unlinked);
    // Mail is stored only while it is linked. The mailbox or the file still has it.
    messages.delete(store, id);
    return { ...message, ...unlinked };
  },
};
