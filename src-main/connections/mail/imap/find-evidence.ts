// Looks through the mailboxes for what the watches want. It writes nothing.
import type { SearchObject } from 'imapflow';
import type { Email } from '../../../../src-shared/contract/mail';
import { DAY_MS } from '../../../../src-shared/time/day';
import type { Moment } from '../../../../src-shared/time/moment';
import { isOwn } from '../own-addresses';
import { batches, pacer } from '../../../platform/pace';
import type { Mailbox, MailClient, Position } from './client';
import type { Term, Watch } from './watch';

/** Servers limit the length of a command. */
const TERMS_AT_ONCE = 15;
/** After more arrivals than this, a search by the server is quicker than reading their headers. */
const MOST_COMPARED = 2000;
/** The user's addresses are learned from this many of their latest messages. */
const SENT_SAMPLE = 50;

const criteriaOf = ({ kind, value }: Term): SearchObject[] =>
  kind === 'number'
    ? [{ text: value }]
    : [{ header: { references: value } }, { header: { 'in-reply-to': value } }];

export class EvidenceSearch {
  /** Where each mailbox stood when this pass first opened it. */
  readonly positions: Record<string, Position> = {};
  /** By mailbox and uid, so that no message is fetched twice. */
  private readonly fetched = new Map<string, Email | null>();

  constructor(
    private readonly client: MailClient,
    private readonly watches: Watch[],
    readonly own: string[],
    private readonly now: Moment,
  ) {}

  get terms(): Term[] {
    return this.watches.flatMap(({ terms }) => terms);
  }

  /** The server compares days as the sender wrote them, in any zone. */
  private sentSince(terms: Term[]): Date {
    return new Date(Date.parse(terms.map(({ since }) => since).sort()[0] ?? this.now.instant) - DAY_MS);
  }

  /** Yahoo refuses to search the headers that make a thread. Those of all mail since are then compared here. */
  private async matching(terms: Term[]): Promise<number[]> {
    try {
      const found = await this.searched(terms, {});
      return [...found, ...(await this.repliesBySubject(terms, new Set(found)))];
    } catch (error) {
      const threads = terms.filter(({ kind }) => kind === 'thread');
      if (!this.client.isRefusal(error) || threads.length === 0) throw error;
      return this.compared(terms, {}, await this.client.search({ sentSince: this.sentSince(threads) }));
    }
  }

  /**
   * Gmail finds nothing by References, so it hides a reply whose parent is not in the mailbox. The subject finds
   * such a reply, and its headers must still prove that it belongs.
   */
  private async repliesBySubject(terms: Term[], found: Set<number>): Promise<number[]> {
    const threads = terms.filter(({ kind, subject }) => kind === 'thread' && subject);
    const newestFirst = threads.toSorted((a, b) => b.since.localeCompare(a.since));
    const oneForEach = [...new Map(newestFirst.map((term) => [term.subject, term])).values()];
    const alike = await this.searched(oneForEach, {}, ({ subject }) => [{ subject }]);
    const others = [...new Set(alike)].filter((uid) => !found.has(uid));
    return this.client.referringTo(new Set(threads.map(({ value }) => value)), others);
  }

  /** Has the server search, so that unrelated mail never reaches Tend. */
  private async searched(terms: Term[], within: SearchObject, criteria = criteriaOf): Promise<number[]> {
    const uids: number[][] = [];
    const byAge = terms.toSorted((a, b) => a.since.localeCompare(b.since));
    for (const batch of batches(byAge, TERMS_AT_ONCE)) {
      const sentSince = this.sentSince(batch);
      uids.push(await this.client.search({ ...within, sentSince, or: batch.flatMap(criteria) }));
    }
    return uids.flat();
  }

  /** Compares the headers of some messages here, because not every server can search them well. */
  private async compared(terms: Term[], within: SearchObject, uids: number[]): Promise<number[]> {
    const { thread = [], number = [] } = Object.groupBy(terms, ({ kind }) => kind);
    const ids = new Set(thread.map(({ value }) => value));
    return [
      ...(ids.size > 0 ? await this.client.referringTo(ids, uids) : []),
      ...(await this.searched(number, within)),
    ];
  }

  private async fetch({ path, isSent }: Mailbox, position: Position, uids: number[]): Promise<void> {
    const placeOf = (uid: number) => `${path} ${position.uidValidity} ${uid}`;
    const wanted = [...new Set(uids)].filter((uid) => !this.fetched.has(placeOf(uid)));
    for await (const { uid, parsed } of this.client.messages(wanted, this.now)) {
      const email = parsed && { ...parsed.email, outbound: isSent || isOwn(parsed.email, this.own) };
      this.fetched.set(placeOf(uid), email);
    }
  }

  /** Offers every fetched message to every watch, oldest first, since one may lead to the next. */
  private async distribute(): Promise<void> {
    const emails = [...this.fetched.values()].filter((email) => email !== null);
    emails.sort((a, b) => a.receivedAt.localeCompare(b.receivedAt));
    const pace = pacer();
    for (const email of emails) {
      for (const watch of this.watches) watch.consider(email);
      await pace();
    }
  }

  private async readMailbox(
    mailbox: Mailbox,
    last: Position | undefined,
    terms: Term[],
    searched: Set<string>,
  ) {
    const position = await this.client.open(mailbox);
    if (!position) return;
    this.positions[mailbox.path] = position;
    // With another UIDVALIDITY the old numbers mean nothing, so the whole mailbox is searched again.
    const unseenFrom = last?.uidValidity === position.uidValidity ? last.uidNext : 0;
    const from = Math.max(unseenFrom, position.uidNext - MOST_COMPARED, 1);
    const { known = [], fresh = [] } = Object.groupBy(terms, ({ id }) =>
      from === unseenFrom && searched.has(id) ? 'known' : 'fresh',
    );
    const needsArrivals = from !== position.uidNext && (mailbox.isSent || known.length > 0);
    // A range that ends in * always takes in the last message, even when that is an old one.
    const arrived = needsArrivals
      ? (await this.client.search({ uid: `${from}:*` })).filter((uid) => uid >= from)
      : [];
    if (mailbox.isSent)
      this.own.push(
        ...(await this.client.envelopes(arrived.slice(-SENT_SAMPLE))).flatMap(({ from }) => from),
      );
    const amongNew = arrived.length > 0 ? await this.compared(known, { uid: `${from}:*` }, arrived) : [];
    const uids = [...amongNew, ...(await this.matching(fresh))];
    await this.fetch(mailbox, position, uids);
  }

  /** Afterwards each watch holds what was found for it. */
  async run(last: { positions: Record<string, Position>; searched: string[] } | undefined): Promise<void> {
    const mailboxes = await this.client.mailboxes();
    let terms = this.terms;
    const searched = new Set(last?.searched);
    for (const mailbox of mailboxes)
      await this.readMailbox(mailbox, last?.positions[mailbox.path], terms, searched);

    // A message that was found may have replies of its own, or name a tracking number.
    const done = new Set<string>();
    for (;;) {
      await this.distribute();
      for (const { id } of terms) done.add(id);
      terms = this.terms.filter(({ id }) => !done.has(id));
      if (terms.length === 0) return;
      for (const mailbox of mailboxes) {
        const position = await this.client.open(mailbox);
        if (position) await this.fetch(mailbox, position, await this.matching(terms));
        // Without a position, the next pass searches all of this mailbox.
        else delete this.positions[mailbox.path];
      }
    }
  }
}
