import type { MailFile } from '../../../src-shared/contract/mail';
import { AppError } from '../../../src-shared/errors';
import type { TaskContext } from '../../kernel/core/feature';
import { readBytes } from '../../platform/text-file';
import { draftOf } from '../../formats/email/draft';
import { openItemsInThread, ownerOf } from './links';
import { isOwn, ownAddresses } from './own-addresses';
import { parseEmail } from '../../formats/email/parse';

export async function readMailFile({ core, actor }: TaskContext, path: string): Promise<MailFile> {
  const bytes = await readBytes(path);
  if (bytes.length === 0) throw new AppError('bad-input', `${path} is empty.`);
  const parsed = await parseEmail(bytes, core.clock());
  if (!parsed) {
    throw new AppError(
      'bad-input',
      `${path} is not an e-mail that Tend can read: it does not start with headers that name a sender. Save the message as .eml from your mail program.`,
    );
  }
  const { email, dateNote } = parsed;
  email.outbound = isOwn(email, ownAddresses(core.store));
  return core.read(actor, (context) => ({
    draft: draftOf(email),
    dateNote,
    linkedTo: ownerOf(context, email),
    inThreadOf: openItemsInThread(context, email),
  }));
}
