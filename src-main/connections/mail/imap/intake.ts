// Decides what a flagged message would become, before anything is stored.
import type { MailDraft, ParsedEmail } from '../../../../src-shared/contract/mail';
import { nameIn } from '../../../../src-shared/text/mail';
import type { FailedTest } from '../../../../src-shared/records/sweep';
import { draftOf } from '../../../formats/email/draft';
import { failedTest } from '../../../features/sweep/rules';

/** Footers and small print come later, and would drown what the message is about. */
const MOST_TESTED = 600;

const FAILURES: Record<FailedTest, string> = {
  Notification: 'a notification, which asks nothing of you',
  Watch: 'something to watch, where the next move is someone else’s',
  'No-stakes': 'something on which nothing depends',
  'Open-loop': 'an open loop, with no concrete next step',
  'Want/courtesy': 'a want or a courtesy, which is not owed',
};

/** The five tests were made for reminders, which do not address the reader as a letter does. */
const ASKS_READER =
  /\b(?:(?:can|could|would|will) you|please (?!note|do not|don['’]t|find|see)|you (?:must|need to)|action required)/i;

export interface Candidate {
  draft: MailDraft;
  /** The line under the proposal's title. */
  why: string;
  /** Why it is no reminder, if it fails one of the five tests. */
  leftOut: string | null;
}

function reasonToLeaveOut(parsed: ParsedEmail, { title, dueAt }: MailDraft): string | null {
  const { body, outbound, mail } = parsed.email;
  // A flag on the user's own message is a follow-up that they have set themselves.
  if (outbound) return null;
  // A message has a date only if it asks the reader to act, or names their appointment.
  if (dueAt) return null;
  if (mail.sentBy === 'person' && ASKS_READER.test(body)) return null;
  const failed = failedTest({ title, detail: body.slice(0, MOST_TESTED), dueAt }, parsed.sentAt);
  return failed && `Left out as ${FAILURES[failed.test]}`;
}

export function candidateOf(parsed: ParsedEmail): Candidate {
  const draft = draftOf(parsed.email);
  const { outbound, from } = parsed.email;
  const origin = outbound ? 'You sent and flagged it' : `From ${nameIn(from)}`;
  return {
    draft,
    why: [origin, parsed.dateNote].filter(Boolean).join(' · '),
    leftOut: reasonToLeaveOut(parsed, draft),
  };
}
