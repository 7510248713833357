// What Tend does with an e-mail, whether it came from a file or from a mailbox.
import type { Email, MailDraft } from '../../../src-shared/contract/mail';
import { AppError } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context, Feature } from '../../kernel/core/feature';
import { findItem } from '../../features/items/find';
import { withdraw } from '../../features/proposals/offer';
import { proposals } from '../../kernel/records/proposals';
import { needEditable } from '../../kernel/records/items';
import { PURGED_UIDS } from '../../kernel/store/ids';
import { deletedKeysSql, unjournal } from '../../kernel/store/purge';
import { linkEmail, markTracked, ownerOf, proposalKeyOf } from './links';
import { proposeMove } from './moves';
import { editProposal, readProposal } from './proposal';
import { noticeReply } from './replies';
import { withTitles } from '../../kernel/records/titles';

/** Adds the reminder of a draft, without linking its message. */
export const addReminder = (
  { run }: Context,
  { title, detail = '', dueAt, priority = null }: Omit<MailDraft, 'email'>,
): ItemView =>
  run('items.add', { kind: 'reminder', description: title, notes: detail, due: dueAt, priority });

/** Once a message is linked it needs no proposal. Those that it had become the item's, and are purged with it. */
export function settleProposals(context: Context, item: ItemView, email: Email): void {
  const { store } = context;
  const key = proposalKeyOf(email);
  withdraw(context, key);
  for (const { id } of proposals.where(store, 'key = :key AND target IS NULL', { key })) {
    proposals.update(store, id, { target: item.id });
    markTracked(store, email);
  }
}

/** A proposal holds its message only while it is pending. Undo brings both back. */
function dropDecidedMessages({ store }: Context): void {
  for (const id of proposals.touched(store)) {
    const proposal = proposals.get(store, id);
    if (proposal?.source === 'mail' && proposal.status !== 'pending')
      proposals.update(store, id, { command: null });
  }
}

/** The journal still has the text of messages that were unlinked from what has now been purged. */
function forgetUnlinked({ store }: Context): void {
  for (const link of ['reminder_uid', 'todo_uid'])
    unjournal(store, 'messages', deletedKeysSql('messages', link, PURGED_UIDS), {});
}

export const mailFeature = {
  afterWrite: dropDecidedMessages,
  afterPurge: forgetUnlinked,
  longRunning: { 'mail.readFile': true, 'mail.parse': true },
  handlers: {
    'mail.readFile': async (context, { path }) => (await import('./read-file')).readMailFile(context, path),

    'mail.parse': async (_context, { messages, zone }) => {
      const { parseEmail } = await import('../../formats/email/parse');
      return Array.fromAsync(messages, async ({ bytes, arrivedAt }) =>
        parseEmail(Buffer.from(await bytes.arrayBuffer()), { instant: arrivedAt, zone }),
      );
    },

    'mail.add': (context, { email, movedBy, ...fields }) => {
      const owner = ownerOf(context, email);
      if (owner)
        throw new AppError(
          'conflict',
          withTitles(context.store, `That message is already linked to ${owner.id}.`),
        );
      const reminder = context.store.madeFrom(proposalKeyOf(email), () => addReminder(context, fields));
      for (const each of movedBy ? [email, movedBy] : [email]) {
        linkEmail(context, reminder, each);
        settleProposals(context, reminder, each);
      }
      return reminder;
    },

    'mail.link': (context, { id, email }) => {
      const item = needEditable(findItem(context, id), id);
      if (!linkEmail(context, item, email)) return false;
      settleProposals(context, item, email);
      noticeReply(context, item, [email]);
      proposeMove(context, item, [email]);
      return true;
    },

    'mail.proposal': readProposal,
    'mail.editProposal': editProposal,
  },
} satisfies Feature;
