export const WHAT_TEND_READS_IN_MAIL =
  'Tend reads the messages that you have flagged, and later ones about what you have linked. ' +
  'It stores only those that are linked or proposed, and never marks, moves or sends mail.';

export const isMailFile = (path: string): boolean => /\.eml$/i.test(path);

/** “Ana Silva” for “Ana Silva <ana@example.com>”, or the address when there is no name. */
export const nameIn = (party: string): string => party.replace(/ <[^<>]*>$/, '');

export const addressIn = (party: string): string => (/<([^<>]*)>$/.exec(party)?.[1] ?? party).toLowerCase();

/** “ana+tend@example.com” for “ana@example.com”. */
export const captureAddress = (address: string): string => address.replace(/(?:\+[^@]*)?(?=@|$)/, '+tend');

/** Lists and mail filters put these before a subject. */
const TAG = String.raw`\[[^\]]{1,40}\]:? *|[*(<]{0,3}ext(?:ernal)?(?: e?mail)?[*)>:]{1,3} *`;

/** A prefix may follow tags such as “[External]”, and may count its repeats, as in “Re[2]:”. */
const prefix = (words: string): RegExp =>
  new RegExp(
    String.raw`^(?:${TAG}){0,3}(?:${words.replaceAll(' ', '|')})\.? ?(?:[[(]\d+[\])])?[:：] *`,
    'iu',
  );

const REPLY = prefix(
  're ré r rif aw sv antw res odp vá ynt atb bls απ σχετ отв ответ відп השב תשובה رد 回复 回覆 答复 答覆 返信 회신 답장 ตอบกลับ',
);
// “VS” answers in Finnish, but forwards in Danish and Norwegian. As a forward it loses no text.
const FORWARD = prefix(
  'fw fwd wg tr rv enc i vs vb vl fs pd doorst redir videresend továbbítás İlt ilt trs πρθ пересл הועבר 转发 轉寄 轉發 転送 전달 ส่งต่อ',
);

/** Alpine marks a forward at the end of its subject, and Mutt puts the whole subject in brackets. */
const FORWARD_AROUND = /^(?:(.*) \(fwd\)|\[(?:fwd?|\S+@\S+): (.*)\])$/i;

export const isReplySubject = (subject: string): boolean => REPLY.test(subject);
export const isForwardSubject = (subject: string): boolean =>
  FORWARD.test(subject) || (!REPLY.test(subject) && FORWARD_AROUND.test(subject));

/** A subject without any “Re:” or “Fwd:”. */
export function bareSubject(subject: string): string {
  let rest = subject;
  while (isReplySubject(rest) || isForwardSubject(rest))
    rest = rest.replace(REPLY, '').replace(FORWARD, '').replace(FORWARD_AROUND, '$1$2');
  return rest;
}

/** A reply's subject repeats what an earlier message said, so it is no new evidence. */
export const withoutRepeatedSubject = <T extends { subject: string; mail: unknown }>(message: T): T =>
  message.mail && isReplySubject(message.subject) ? { ...message, subject: '' } : message;

/** A message's text comes before its attachments, so its start is enough. */
export const MOST_MAIL_BYTES = 512 * 1024;

/** The Message-IDs in some header text, without their brackets. */
export const messageIdsIn = (text = ''): string[] => text.match(/(?<=<)[!-;=?-~]{1,500}(?=>)/g) ?? [];
