// Wakes an item that waits for a reply.
import type { Email } from '../../../src-shared/contract/mail';
import { nameIn } from '../../../src-shared/text/mail';
import { saysWaiting, titleWaits } from '../../../src-shared/rules/waiting';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { emailsOf, isOpen, threadIdsOf } from './links';
import { isOwn, ownAddresses } from './own-addresses';

const saysItWaits = (item: ItemView): boolean => titleWaits(item) || item.blocked || saysWaiting(item.status);

/**
 * Looks at an item's conversation after some messages were linked to it. Returns the reply if that has woken the
 * item. Without an account Tend cannot tell the user's own messages, so nothing wakes.
 */
export function noticeReply({ store, now }: Context, item: ItemView, added: Email[]): Email | null {
  const own = ownAddresses(store);
  const linked = emailsOf(store, item);
  const written = linked.filter(({ mail }) => mail.sentBy === 'person');
  const last = written.at(-1);
  if (own.length === 0 || !isOpen(item) || !last || !added.some(({ mail }) => mail.key === last.mail.key))
    return null;
  if (isOwn(last, own)) {
    // The user has answered, so the next move is the other side's again. If it already was, they have chased.
    items.update(store, item.id, { reply: null, ...(item.nudge && { chasedAt: last.receivedAt }) });
    return null;
  }

  const mine = written.findLast((each) => isOwn(each, own));
  const asked = mine !== undefined && (mine === linked[0] || mine.body.includes('?'));
  // Without words that say so, the item waits only until the first answer to the user's question.
  const awaitsAnswer =
    asked &&
    written
      .slice(written.indexOf(mine) + 1)
      .every(({ mail }) => added.some((each) => each.mail.key === mail.key));
  const isAwake = item.reply !== null && (mine === undefined || mine.receivedAt < item.reply.at);
  const isReply = linked.some(
    (each) => each !== last && threadIdsOf(each).some((id) => last.mail.thread.includes(id)),
  );
  if (isAwake || !isReply || !(saysItWaits(item) || awaitsAnswer)) return null;

  const reply = { from: nameIn(last.from), at: last.receivedAt };
  store.because(`${reply.from} replied`, () =>
    items.update(store, item.id, { reply, snoozedUntil: null, planned: now.today }),
  );
  return last;
}
