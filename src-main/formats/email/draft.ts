import type { Email, MailDraft } from '../../../src-shared/contract/mail';
import { bareSubject, nameIn } from '../../../src-shared/text/mail';
import { shorten } from '../../../src-shared/text';

const MOST_TITLE = 120;

/** Every reminder and proposal that is made from mail gets its title here. */
function titleOf({ subject, body, from, to, outbound }: Email): string {
  const topic = bareSubject(subject) || body.split('\n', 1)[0] || `Message from ${nameIn(from)}`;
  const [recipient] = to;
  const isAwaited = outbound && recipient !== undefined && recipient !== from;
  return shorten(isAwaited ? `Waiting for a reply from ${nameIn(recipient)}: ${topic}` : topic, MOST_TITLE);
}

/** The reminder that a message would become. */
export const draftOf = (email: Email): MailDraft => ({
  title: titleOf(email),
  dueAt: email.mail.due?.at ?? null,
  email,
});
