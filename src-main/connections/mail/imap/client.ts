// The only file that talks to the mail server. Mailboxes are opened read-only (EXAMINE) and messages are peeked
// at (BODY.PEEK), so the server changes no flag.
import { isIPv6 } from 'node:net';
import { ImapFlow, type FetchQueryObject, type ImapFlowError, type SearchObject } from 'imapflow';
import type { Input } from '../../../../src-shared/contract';
import type { ParsedEmail } from '../../../../src-shared/contract/mail';
import { AppError } from '../../../../src-shared/errors';
import { messageIdsIn, MOST_MAIL_BYTES } from '../../../../src-shared/text/mail';
import type { Moment } from '../../../../src-shared/time/moment';
import { connectTo } from '../../../platform/network/connect';
import { batches, pacer } from '../../../platform/pace';
import { mailFailure } from './failure';
import type { ServerAddress } from './server-address';

const CONNECT_MS = 15_000;
/** A server without an index may search a large mailbox for a long time. */
const SILENCE_MS = 120_000;
const HEADERS_AT_ONCE = 200;
const MESSAGES_AT_ONCE = 20;
/** Each such batch starts a worker. */
const PARSED_AT_ONCE = 100;
/** The last two only repeat messages of other mailboxes. */
const IGNORED = ['\\Trash', '\\Junk', '\\Drafts', '\\Flagged', '\\Important'];

/** A phone may keep its sent mail under its own name for it, beside the mailbox that the server marks. */
const SENT_NAME = /^(?:INBOX[./])?Sent(?: (?:Items|Mail|Messages))?$/i;

/** Addresses are in lower case. */
export interface Envelope {
  uid: number;
  from: string[];
  recipients: string[];
}

const addressesOf = (parties: { address?: string }[] = []): string[] =>
  parties.flatMap(({ address }) => address?.toLowerCase() || []);

export interface Mailbox {
  path: string;
  isSent: boolean;
}

/** A mailbox numbers its messages in order of arrival. The numbers hold for as long as `uidValidity` does. */
export interface Position {
  uidValidity: string;
  uidNext: number;
}

function newConnection({ user, host, port, secure }: ServerAddress, password: string, proxy: URL | null) {
  const imap = new ImapFlow({
    host,
    port,
    secure,
    proxy: proxy?.href,
    doSTARTTLS: false,
    tls: { rejectUnauthorized: true },
    auth: { user, pass: password },
    logger: false,
    disableAutoIdle: true,
    disableCompression: true,
    connectionTimeout: CONNECT_MS,
    greetingTimeout: CONNECT_MS,
    socketTimeout: SILENCE_MS,
    maxLiteralSize: 4 * MOST_MAIL_BYTES,
  });
  // The command that is under way fails too, and that is where the failure is reported.
  imap.on('error', () => {});
  return imap;
}

export class MailClient {
  private imap: ImapFlow;

  constructor(
    readonly server: ServerAddress,
    private readonly password: string,
    private readonly parse: (input: Input<'mail.parse'>) => Promise<(ParsedEmail | null)[]>,
  ) {
    this.imap = newConnection(server, password, null);
  }

  /** Mail takes the route of an https request to the same host and port. Each attempt needs a new ImapFlow. */
  private connect(closing: AbortSignal): Promise<boolean> {
    const { host, port } = this.server;
    return connectTo(new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port}`), async (proxy) => {
      closing.throwIfAborted();
      this.imap.close();
      this.imap = newConnection(this.server, this.password, proxy);
      await this.imap.connect();
      return true;
    });
  }

  /** After a lost connection the library may give a short answer instead of an error. */
  private async ask<T>(request: Promise<T | false | undefined>): Promise<T> {
    try {
      const answer = await request;
      if (answer === false || answer === undefined || !this.imap.usable) throw new Error('it gave no answer');
      return answer;
    } catch (error) {
      throw mailFailure(error, this.imap, this.server);
    }
  }

  /** Whether a failure was the server's refusal of one command, so that others may still be tried. */
  isRefusal(error: unknown): error is AppError {
    return error instanceof AppError && this.imap.usable;
  }

  /** Signs in, does the work and hangs up. */
  async session<T>(closing: AbortSignal, work: () => Promise<T>): Promise<T> {
    const close = () => this.imap.close();
    closing.addEventListener('abort', close);
    try {
      await this.ask(this.connect(closing));
      const result = await work();
      await this.imap.logout().catch(() => {});
      return result;
    } finally {
      closing.removeEventListener('abort', close);
      close();
    }
  }

  async mailboxes(): Promise<Mailbox[]> {
    const listed = await this.ask(this.imap.list());
    const ignored = listed.filter(({ specialUse, flags }) =>
      IGNORED.some((use) => use === specialUse || flags.has(use)),
    );
    // Where one mailbox holds all mail, as in Gmail, the others would only repeat it.
    const hasAll = listed.some(({ flags }) => flags.has('\\All'));
    return listed
      .filter(({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'))
      .filter(
        (box) =>
          !ignored.some(({ path, delimiter }) => box.path === path || box.path.startsWith(path + delimiter)),
      )
      .map(({ path, specialUse, flags }) => ({
        path,
        isSent: specialUse === '\\Sent',
        isAll: flags.has('\\All'),
      }))
      .filter(({ isSent, isAll }) => !hasAll || isAll || isSent)
      .sort((a, b) => Number(b.isSent) - Number(a.isSent));
  }

  async sentMailboxes(): Promise<Mailbox[]> {
    return (await this.ask(this.imap.list()))
      .filter(({ flags }) => !flags.has('\\Noselect') && !flags.has('\\NonExistent'))
      .filter(
        ({ path, specialUse, flags }) =>
          specialUse === '\\Sent' || flags.has('\\Sent') || SENT_NAME.test(path),
      )
      .map(({ path }) => ({ path, isSent: true }));
  }

  /** Null when the server will not open this one mailbox. */
  async open({ path }: Mailbox): Promise<Position | null> {
    const opened = await this.ask(
      this.imap.mailboxOpen(path, { readOnly: true }).catch((error: ImapFlowError) => {
        if (error.responseStatus === 'NO') return null;
        throw error;
      }),
    );
    return opened && { uidValidity: String(opened.uidValidity), uidNext: opened.uidNext };
  }

  /** The uids of the open mailbox's messages that match, in order of arrival. */
  async search(query: SearchObject): Promise<number[]> {
    const uids = await this.ask(this.imap.search({ ...query, draft: false, deleted: false }, { uid: true }));
    return uids.sort((a, b) => a - b);
  }

  private async *fetch(uids: number[], query: FetchQueryObject, atOnce: number) {
    const pace = pacer();
    for (const batch of batches(uids, atOnce)) {
      for (const message of await this.ask(this.imap.fetchAll(batch, query, { uid: true }))) {
        await pace();
        yield message;
      }
    }
  }

  /** Those of some messages whose headers refer to one of the given Message-IDs. */
  async referringTo(ids: Set<string>, uids: number[]): Promise<number[]> {
    const found: number[] = [];
    const query = { headers: ['references', 'in-reply-to'] };
    for await (const { uid, headers } of this.fetch(uids, query, HEADERS_AT_ONCE))
      if (messageIdsIn(headers?.toString('latin1')).some((id) => ids.has(id))) found.push(uid);
    return found;
  }

  async envelopes(uids: number[]): Promise<Envelope[]> {
    const found: Envelope[] = [];
    for await (const { uid, envelope } of this.fetch(uids, { envelope: true }, HEADERS_AT_ONCE)) {
      const { from, to, cc, bcc } = envelope ?? {};
      found.push({ uid, from: addressesOf(from), recipients: [to, cc, bcc].flatMap(addressesOf) });
    }
    return found;
  }

  /** `parsed` is null for a message that cannot be read. */
  async *messages(uids: number[], now: Moment): AsyncGenerator<{ uid: number; parsed: ParsedEmail | null }> {
    const query = { source: { maxLength: MOST_MAIL_BYTES }, internalDate: true };
    for (const batch of batches(uids, PARSED_AT_ONCE)) {
      const fetched = await Array.fromAsync(this.fetch(batch, query, MESSAGES_AT_ONCE));
      // The server may slip in news about the flags of a message, which comes without its text.
      const found = fetched.flatMap(({ source, ...rest }) => (source ? { source, ...rest } : []));
      const messages = found.map(({ source, internalDate }) => ({
        bytes: new Blob([source as Uint8Array<ArrayBuffer>]),
        arrivedAt: internalDate instanceof Date ? internalDate.toISOString() : now.instant,
      }));
      const parsed = messages.length > 0 ? await this.parse({ messages, zone: now.zone }) : [];
      yield* found.map(({ uid }, at) => ({ uid, parsed: parsed[at] ?? null }));
    }
  }
}
