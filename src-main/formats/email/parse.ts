// Turns the bytes of an e-mail into plain values. Attachments are dropped, except for a forwarded message.
import PostalMime, { type Address, type Email as Mime } from 'postal-mime';
import type { Email, ParsedEmail } from '../../../src-shared/contract/mail';
import {
  isForwardSubject,
  isMailFile,
  isReplySubject,
  messageIdsIn,
  MOST_MAIL_BYTES,
} from '../../../src-shared/text/mail';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { digest } from '../../platform/digest';
import { recoded } from './charsets';
import { readDue, type DueReading } from './due';
import { mayBeForward, withoutQuotes } from './quotes';
import { printable, textOf } from './text';
import { sentOn } from './written-on';

const MOST_TEXT = 20_000;
const MOST_HEADER = 500;
const MOST_PARTIES = 50;
const MOST_ATTACHED = 3;
const CUT_NOTE = '[Tend has read only the start of this message.]';

const lineOf = (text = ''): string => shorten(oneLine(printable(text)), MOST_HEADER);

const partiesOf = (addresses: Address[] = []): string[] =>
  addresses
    .flatMap((each) => each.group ?? [each])
    .slice(0, MOST_PARTIES)
    .map(({ name, address }) => lineOf(name && address ? `${name} <${address}>` : address || name));

function threadOf({ references, inReplyTo }: Mime): string[] {
  const ids = [...new Set([...messageIdsIn(references), ...messageIdsIn(inReplyTo)])];
  // The first names the thread, and the last ones are those that a short reply repeats.
  return [...ids.slice(0, 1), ...ids.slice(1).slice(-20)];
}

const AWAY_SUBJECT =
  /^(?:auto(?:matic|mated)?[ -]?(?:reply|response)|out of (?:the )?office|automatische antwort|réponse automatique|respuesta automática)/i;

const headerOf = ({ headers }: Mime, name: string): string =>
  headers.find(({ key }) => key === name)?.value ?? '';

function senderKindOf(mime: Mime): Email['mail']['sentBy'] {
  const { from, subject = '' } = mime;
  const header = (name: string) => headerOf(mime, name).toLowerCase();
  const sender = from?.address ?? '';
  if (
    /^(?:mailer-daemon|postmaster)(?:@|$)/i.test(sender) ||
    /report-type="?delivery/.test(header('content-type'))
  )
    return 'bounce';
  const isAutoReply =
    header('auto-submitted').startsWith('auto-replied') ||
    header('precedence') === 'auto_reply' ||
    header('content-type').startsWith('multipart/report') ||
    Boolean(header('x-autoreply') || header('x-autorespond')) ||
    AWAY_SUBJECT.test(subject);
  if (isAutoReply) return 'auto-reply';
  const isMachine =
    header('auto-submitted').startsWith('auto-') ||
    ['bulk', 'junk'].includes(header('precedence')) ||
    header('return-path') === '<>' ||
    /^(?:no|do[-_.]?not)[-_.]?reply\b/i.test(sender);
  return isMachine ? 'machine' : 'person';
}

const [LF, CR] = [10, 13];

/** With carriage returns alone, the whole message would be read as its first header. */
const withLineFeeds = (bytes: Uint8Array): Uint8Array =>
  bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte));

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** Some Windows programs start a file with this mark, which would be read as part of the first header's name. */
const withoutMark = (bytes: Uint8Array): Uint8Array =>
  BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte) ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;

const readMime = (bytes: Uint8Array): Promise<Mime | null> =>
  recoded(Buffer.from(withLineFeeds(withoutMark(bytes))))
    .then((message) => PostalMime.parse(message, { rfc822Attachments: true }))
    .catch(() => null);

/** What the message says, followed by any messages that it forwards as attachments. */
async function bodyOf(mime: Mime, depth = 0): Promise<{ text: string; isCut: boolean }> {
  const subject = lineOf(mime.subject);
  const body = textOf(mime);
  // What is forwarded is the point of the message, whereas what a reply quotes was said before.
  if (isReplySubject(subject)) body.text = withoutQuotes(body.text);
  else if (!isForwardSubject(subject) && !mayBeForward(subject, body.text) && threadOf(mime).length > 0)
    body.text = withoutQuotes(body.text).trim() || body.text;

  // A bounce returns the user's own message.
  if (depth === MOST_ATTACHED || senderKindOf(mime) === 'bounce') return body;
  const attached = mime.attachments.filter(
    ({ mimeType, filename }) => mimeType === 'message/rfc822' || isMailFile(filename ?? ''),
  );
  for (const { content } of attached.slice(0, MOST_ATTACHED)) {
    const inner = await readMime(new Uint8Array(content as ArrayBuffer));
    if (!inner?.from) continue;
    const { text, isCut } = await bodyOf(inner, depth + 1);
    const heading = [
      '---------- Forwarded message ----------',
      `From: ${partiesOf([inner.from]).join(', ')}`,
      `Date: ${lineOf(headerOf(inner, 'date'))}`,
      `Subject: ${lineOf(inner.subject)}`,
    ];
    body.text += `\n\n${heading.join('\n')}\n\n${text}`;
    body.isCut ||= isCut;
  }
  return body;
}

/** Null when the bytes are no e-mail. `arrival` stands in for a missing Date, and gives the user's zone. */
export async function parseEmail(
  bytes: Uint8Array,
  arrival: Pick<Moment, 'instant' | 'zone'>,
): Promise<ParsedEmail | null> {
  const mime = await readMime(bytes.subarray(0, MOST_MAIL_BYTES));
  if (!mime?.from) return null;
  const [from = ''] = partiesOf([mime.from]);
  const subject = lineOf(mime.subject);
  const sentBy = senderKindOf(mime);
  const isDated = /^(?:19|2\d)\d\d-\d\d-\d\dT[\d:.]+Z$/.test(mime.date ?? '');
  const receivedAt = (isDated && mime.date) || arrival.instant;
  const written = sentOn(isDated ? headerOf(mime, 'date') : null, receivedAt, arrival.zone);

  const { text, isCut } = await bodyOf(mime);
  const own = text.replace(/\n{3,}/g, '\n\n').trim();
  const reachedAttachments = own !== '' && mime.attachments.length > 0;
  const isWhole = own.length <= MOST_TEXT && !isCut && (bytes.length < MOST_MAIL_BYTES || reachedAttachments);
  const body = isWhole ? own : `${shorten(own, MOST_TEXT)}\n\n${CUT_NOTE}`.trim();

  const asksNothing = sentBy === 'auto-reply' || sentBy === 'bounce';
  const { due, note }: DueReading =
    isWhole && !asksNothing
      ? readDue(subject, body, written)
      : { due: null, note: isWhole ? null : 'It is too long to read in full' };

  const [key = digest([from, mime.date, subject, body])] = messageIdsIn(`<${mime.messageId?.trim() ?? ''}>`);
  return {
    email: {
      from,
      to: partiesOf(mime.to),
      cc: partiesOf(mime.cc),
      outbound: false,
      subject,
      body,
      receivedAt,
      mail: { key, thread: threadOf(mime), sentBy, ...(due && { due }) },
    },
    sentAt: written[1],
    dateNote: note && `No date was set. ${note}.`,
  };
}
