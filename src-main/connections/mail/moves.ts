// A later message may change the date that an earlier one gave.
import type { Email, MailDraft } from '../../../src-shared/contract/mail';
import { nameIn } from '../../../src-shared/text/mail';
import type { MailDue } from '../../../src-shared/records/message-schema';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import { pendingFor, proposals } from '../../kernel/records/proposals';
import { emailsOf, isOpen } from './links';

/**
 * The message whose date stands, of some that are in the order of their sending. A date replaces one of its own
 * kind, so “please confirm by Friday” does not move an appointment, and neither does “see you on” the same day.
 */
export function decidingEmail(emails: Email[]): Email | undefined {
  let deciding: Email | undefined;
  let kind: MailDue['kind'] | undefined;
  for (const email of emails) {
    const { due } = email.mail;
    if (!due || deciding?.mail.due?.at.startsWith(due.at)) continue;
    if (due.kind !== 'move' && (kind ??= due.kind) !== due.kind) continue;
    deciding = email;
  }
  return deciding;
}

/** Gives a pending proposal the date of a later message in its thread. Returns it if it has changed. */
export function moveProposed({ store }: Context, id: string, later: Email): Proposal | null {
  const { command } = proposals.need(store, id);
  const draft = command?.input as MailDraft;
  const emails = [draft.email, draft.movedBy ?? [], later].flat();
  const inOrder = emails.sort((a, b) => a.receivedAt.localeCompare(b.receivedAt));
  if (decidingEmail(inOrder) !== later) return null;
  return proposals.update(store, id, {
    why: `From ${nameIn(draft.email.from)} · The date is from another message in its thread`,
    command: commandOf('mail.add', { ...draft, dueAt: later.mail.due?.at ?? null, movedBy: later }),
  });
}

/** Looks at an item's messages after some were linked to it, and proposes the date that they now give. */
export function proposeMove(context: Context, item: ItemView, added: Email[]): Proposal | null {
  const key = `mail-move:${item.uid}`;
  const linked = emailsOf(context.store, item);
  const deciding = decidingEmail(linked);
  const due = deciding?.mail.due;
  if (!deciding || !due || !isOpen(item)) return null;
  const fingerprint = digest([deciding.mail.key, due.at]);
  const pending = pendingFor(context.store, key);
  const isNews = added.some(({ mail }) => mail.key === deciding.mail.key);
  // A first message is only context for the date that the user has chosen.
  const isLater = deciding !== linked[0] || due.kind === 'move';
  if (!isLater || !(isNews || pending)) return null;

  // Any new message outdates a proposal about its item, so a pending one is made again, with the user's edit.
  withdraw(context, key);
  if (item.due?.startsWith(due.at)) return null;
  const { id, title } = item;
  const command = commandOf('items.update', { id, due: due.at });
  const offered = offer(context, {
    source: 'mail',
    key,
    fingerprint,
    target: id,
    title,
    why: `New date from ${deciding.outbound ? 'you' : nameIn(deciding.from)}: “${due.sentence}”`,
    verb: 'change',
    command: pending?.fingerprint === fingerprint ? pending.command : command,
  });
  return isNews ? offered : null;
}
