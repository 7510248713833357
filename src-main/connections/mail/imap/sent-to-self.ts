// Looks for mail that the user has sent to their own +tend address. Anyone can write the user's address as the
// sender, so only the Sent mailbox counts.
import { AppError } from '../../../../src-shared/errors';
import { captureAddress } from '../../../../src-shared/text/mail';
import { DAY_MS, type Instant } from '../../../../src-shared/time/day';
import type { Core } from '../../../kernel/core/core';
import { ownAddresses } from '../own-addresses';
import type { Envelope, MailClient, Position } from './client';
import { readProgress, saveProgress } from './progress';

const isToSelf = ({ from, recipients }: Envelope, own: string[]): boolean =>
  [...from, ...own].some((address) => recipients.includes(captureAddress(address.toLowerCase())));

/** The uids of the open mailbox that have not been looked at. */
async function unread(client: MailClient, now: Position, last: Position | undefined, since: Instant) {
  // The server compares days, in whatever zone the sender wrote.
  if (last?.uidValidity !== now.uidValidity)
    return client.search({ sentSince: new Date(Date.parse(since) - 2 * DAY_MS) });
  return client.search({ uid: `${last.uidNext}:*` });
}

async function captureAll(core: Core, client: MailClient, uids: number[], since: Instant): Promise<void> {
  const own = [client.server.user, ...ownAddresses(core.store)];
  const wanted = (await client.envelopes(uids)).filter((each) => isToSelf(each, own)).map(({ uid }) => uid);
  const header = { command: 'capture.add', action: 'Added', actor: 'mail' } as const;
  for await (const { parsed } of client.messages(wanted, core.clock())) {
    // A Date header has whole seconds.
    if (!parsed || Date.parse(parsed.email.receivedAt) + 1000 <= Date.parse(since)) continue;
    const { captureEmail } = await import('../capture');
    await core
      .write(header, (context) => captureEmail(context, parsed.email, parsed.sentAt))
      .catch((error: unknown) => {
        // A subject that asks for the impossible must not hold up the mail behind it.
        if (!(error instanceof AppError) || error.code !== 'bad-input') throw error;
        return core.write(header, (context) => captureEmail(context, parsed.email, null));
      });
  }
}

/** With nothing new, it only compares each Sent mailbox's position. */
export async function captureSent(core: Core, client: MailClient, since: Instant): Promise<void> {
  const mailboxes = await client.sentMailboxes();
  if (mailboxes.length === 0)
    throw new AppError(
      'unavailable',
      `${client.server.host} has no Sent mailbox, which is where Tend looks for mail to your +tend address. Have your phone keep sent mail on the server.`,
    );
  const positions = readProgress(core.store, client, 'sent') ?? {};
  for (const mailbox of mailboxes) {
    const position = await client.open(mailbox);
    if (!position) throw new AppError('unavailable', `The mailbox “${mailbox.path}” could not be opened.`);
    const last = positions[mailbox.path];
    if (last?.uidValidity === position.uidValidity && last.uidNext === position.uidNext) continue;
    await captureAll(core, client, await unread(client, position, last, since), since);
    positions[mailbox.path] = position;
    await core.bookkeep((store) => saveProgress(store, client, 'sent', positions));
  }
}
