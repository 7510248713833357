import type { MailDraft } from '../../../../src-shared/contract/mail';
import { AppError } from '../../../../src-shared/errors';
import type { TaskContext } from '../../../kernel/core/feature';
import { addReminder } from '../commands';
import { ownerOf } from '../links';
import { isOwn, ownAddresses } from '../own-addresses';
import { addAnyway, notFoundAgain, skippedId } from '../../sources/skipped';
import type { MailClient } from './client';
import { candidateOf } from './intake';
import { placeIn, readProgress, saveProgress } from './progress';

/** `id` names one flagged message, or several with commas between them. */
export async function addSkipped(task: TaskContext, client: MailClient, id: string) {
  const { core } = task;
  const ids = id.split(',');
  const drafts = new Map<string, MailDraft>();
  for (const mailbox of await client.mailboxes()) {
    const position = await client.open(mailbox);
    if (!position) continue;
    const flagged = await client.search({ flagged: true });
    const wanted = flagged.filter((uid) => ids.includes(skippedId(placeIn(mailbox, position, uid))));
    for await (const { uid, parsed } of client.messages(wanted, core.clock())) {
      if (!parsed) throw new AppError('bad-input', 'That message cannot be read. Add its reminder by hand.');
      parsed.email.outbound = mailbox.isSent || isOwn(parsed.email, ownAddresses(core.store));
      drafts.set(placeIn(mailbox, position, uid), candidateOf(parsed).draft);
    }
  }
  if (drafts.size === 0) throw notFoundAgain(id);
  return addAnyway(task, (context) => {
    const { store, run } = context;
    // The next scan reads them afresh, and finds that they are linked.
    const known = Object.entries(readProgress(store, client, 'flagged') ?? {});
    saveProgress(store, client, 'flagged', Object.fromEntries(known.filter(([place]) => !drafts.has(place))));
    // A message is linked to one item only.
    return [...drafts.values()].map(({ email, ...fields }) =>
      ownerOf(context, email) ? addReminder(context, fields) : run('mail.add', { email, ...fields }),
    );
  });
}
