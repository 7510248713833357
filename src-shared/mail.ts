export const WHAT_TEND_READS_IN_MAIL =
  'Tend reads the messages that you have flagged, and later ones about what you have linked. ' +
  'It stores only those that are linked or proposed, and never marks, moves or sends mail.';

export const isMailFile = (path: string): boolean => /\.eml$/i.test(path);

/** “Ana Silva” for “Ana Silva <ana@example.com>”, or the address when there is no name. */
export const nameIn = (party: string): string => party.replace(/ <[^<>]*>$/, '');

export const addressIn = (party: string): string => (/<([^<>]*)>$/.exec(party)?.[1] ?? party).toLowerCase();

const REPLY = /^(?:\[[^\]]{1,40}\] *)?(?:re|aw|sv|antw|res|odp|回复) ?(?:\[\d+\])?[:：] */i;
const FORWARD = /^(?:\[[^\]]{1,40}\] *)?(?:fwd?|wg|tr|rv|enc|转发) ?[:：] */i;

export const isReplySubject = (subject: string): boolean => REPLY.test(subject);
export const isForwardSubject = (subject: string): boolean => FORWARD.test(subject);

/** A subject without any “Re:” or “Fwd:”. */
export function bareSubject(subject: string): string {
  let rest = subject;
  while (REPLY.test(rest) || FORWARD.test(rest)) rest = rest.replace(REPLY, '').replace(FORWARD, '');
  return rest;
}

/** A reply's subject repeats what an earlier message said, so it is no new evidence. */
export const withoutRepeatedSubject = <T extends { subject: string; mail: unknown }>(message: T): T =>
  message.mail && isReplySubject(message.subject) ? { ...message, subject: '' } : message;
