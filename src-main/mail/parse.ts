// Turns the bytes of an e-mail into plain values. Attachments are dropped, and nothing remote is loaded.
import { stripVTControlCharacters } from 'node:util';
import { compile } from 'html-to-text';
import PostalMime, { type Address, type Email as Mime } from 'postal-mime';
import type { Email } from '../../src-shared/contract/mail';
import { LIMITS } from '../../src-shared/limits';
import { isForwardSubject, isReplySubject } from '../../src-shared/mail';
import { oneLine, shorten } from '../../src-shared/text';
import type { Instant } from '../../src-shared/time/day';
import { digest } from '../platform/digest';
import { withoutQuotes } from './quotes';

/** A message's text comes before its attachments, so its start is enough. */
export const MOST_BYTES = 512 * 1024;
/** Turning HTML into text cannot pause, so its length bounds how long the windows may wait. */
const MOST_HTML = 128_000;
const MOST_TEXT = 20_000;
const MOST_HEADER = 500;
const MOST_PARTIES = 50;
const CUT_NOTE = '[Tend has read only the start of this message.]';

export interface ParsedEmail {
  email: Email;
  /** False when its text was too long to read to the end. */
  isWhole: boolean;
  /** False when it does not say when it was sent. */
  isDated: boolean;
  /** How many minutes the sender's clock was ahead of UTC, if the message says. */
  utcOffset: number | null;
}

const textOfHtml = compile({
  wordwrap: false,
  limits: { maxDepth: LIMITS.nesting },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'title', 'style', 'script'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    // Mail is laid out in tables, whose cells would otherwise run together.
    ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
  ],
});

/** Drops colour codes, control characters, and the invisible ones with which newsletters pad their previews. */
const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/(?![\n\t])\p{Cc}|\u034F|[\u00AD\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/gu, '')
    .toWellFormed();

const lineOf = (text = ''): string => shorten(oneLine(printable(text)), MOST_HEADER);

const partiesOf = (addresses: Address[] = []): string[] =>
  addresses
    .flatMap((each) => each.group ?? [each])
    .slice(0, MOST_PARTIES)
    .map(({ name, address }) => lineOf(name && address ? `${name} <${address}>` : address || name));

/** The Message-IDs in some header text, without their brackets. */
export const messageIdsIn = (text = ''): string[] => text.match(/(?<=<)[!-;=?-~]{1,500}(?=>)/g) ?? [];

function threadOf({ references, inReplyTo }: Mime): string[] {
  const ids = [...new Set([...messageIdsIn(references), ...messageIdsIn(inReplyTo)])];
  // The first names the thread, and the last ones are those that a short reply repeats.
  return [...ids.slice(0, 1), ...ids.slice(1).slice(-20)];
}

const AWAY_SUBJECT =
  /^(?:auto(?:matic|mated)?[ -]?(?:reply|response)|out of (?:the )?office|automatische antwort|réponse automatique|respuesta automática)/i;

function senderKindOf({ headers, from, subject = '' }: Mime): Email['mail']['sentBy'] {
  const header = (name: string) => headers.find(({ key }) => key === name)?.value.toLowerCase() ?? '';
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

function utcOffsetOf({ headers }: Mime): number | null {
  const date = headers.find(({ key }) => key === 'date')?.value ?? '';
  const [, sign, hours, minutes] = / ([+-])(\d\d)(\d\d)\b/.exec(date) ?? [];
  // Servers write +0000 wherever the sender is, so that says nothing.
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) || null;
}

const [LF, CR] = [10, 13];

/** With carriage returns alone, the whole message would be read as its first header. */
const withLineFeeds = (bytes: Uint8Array): Uint8Array =>
  bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte));

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

/** Some Windows programs start a file with this mark, which would be read as part of the first header's name. */
const withoutMark = (bytes: Uint8Array): Uint8Array =>
  BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte) ? bytes.subarray(BYTE_ORDER_MARK.length) : bytes;

/** Null when the bytes are no e-mail. `arrivedAt` stands in for a missing Date. */
export async function parseEmail(bytes: Uint8Array, arrivedAt: Instant): Promise<ParsedEmail | null> {
  const mime = await PostalMime.parse(withLineFeeds(withoutMark(bytes.subarray(0, MOST_BYTES)))).catch(
    () => null,
  );
  if (!mime?.from) return null;
  const [from = ''] = partiesOf([mime.from]);
  const subject = lineOf(mime.subject);
  const thread = threadOf(mime);
  const isDated = /^(?:19|2\d)\d\d-\d\d-\d\dT[\d:.]+Z$/.test(mime.date ?? '');

  const html = mime.text?.trim() ? '' : (mime.html ?? '');
  const text = printable(html ? textOfHtml(html.slice(0, MOST_HTML)) : (mime.text ?? ''));
  // What is forwarded is the point of the message, whereas what a reply quotes was said before.
  const isReply = !isForwardSubject(subject) && (thread.length > 0 || isReplySubject(subject));
  const own = (isReply ? withoutQuotes(text) : text)
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const reachedAttachments = own !== '' && mime.attachments.length > 0;
  const isWhole =
    own.length <= MOST_TEXT && html.length <= MOST_HTML && (bytes.length < MOST_BYTES || reachedAttachments);
  const body = isWhole ? own : `${shorten(own, MOST_TEXT)}\n\n${CUT_NOTE}`.trim();

  const [key = digest([from, mime.date, subject, body])] = messageIdsIn(`<${mime.messageId?.trim() ?? ''}>`);
  return {
    email: {
      from,
      to: partiesOf(mime.to),
      cc: partiesOf(mime.cc),
      outbound: false,
      subject,
      body,
      receivedAt: (isDated && mime.date) || arrivedAt,
      mail: { key, thread, sentBy: senderKindOf(mime) },
    },
    isWhole,
    isDated,
    utcOffset: utcOffsetOf(mime),
  };
}
