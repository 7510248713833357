// Shows and edits a proposal from mail before it is approved.
import type { CheckedInput } from '../../../src-shared/contract';
import type { MailDraft, MailProposal } from '../../../src-shared/contract/mail';
import { AppError } from '../../../src-shared/errors';
import type { Due } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { findItem } from '../../features/items/find';
import { needPending, proposals } from '../../kernel/records/proposals';
import { emailsOf } from './links';
import { decidingEmail } from './moves';

export function readProposal(context: Context, { id }: { id: string }): MailProposal | null {
  const proposal = proposals.get(context.store, id);
  if (proposal?.source !== 'mail' || proposal.status !== 'pending' || !proposal.command) return null;
  const { title, why, target, command } = proposal;
  const item = findItem(context, target ?? '');
  if (!item) {
    const { email, movedBy, ...fields } = command.input as MailDraft;
    return { fields, item: null, why, emails: movedBy ? [movedBy, email] : [email] };
  }
  const dueAt = (command.input.due ?? null) as Due | null;
  const deciding = decidingEmail(emailsOf(context.store, item));
  return { fields: { title, dueAt }, item, why, emails: deciding ? [deciding] : [] };
}

export function editProposal({ store }: Context, { id, ...fields }: CheckedInput<'mail.editProposal'>): null {
  const proposal = needPending(store, id);
  const { source, verb, command } = proposal;
  const isAllowed = verb === 'add' || Object.keys(fields).every((name) => name === 'dueAt');
  if (source !== 'mail' || !command || !isAllowed)
    throw new AppError('bad-input', `${proposal.id} cannot be changed in that way.`);
  const changes = command.name === 'items.update' ? { due: fields.dueAt } : fields;
  proposals.update(store, proposal.id, {
    title: fields.title,
    byModel: proposal.byModel && fields.title === undefined,
    command: { ...command, input: { ...command.input, ...changes } },
  });
  return null;
}
