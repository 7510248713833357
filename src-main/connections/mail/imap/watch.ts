// What to look for in the mailbox: for each open item, its threads and its order and tracking numbers.
import type { Email } from '../../../../src-shared/contract/mail';
import { addressIn, bareSubject } from '../../../../src-shared/text/mail';
import type { Instant } from '../../../../src-shared/time/day';
import type { ItemView } from '../../../../src-shared/rules/views';
import type { Context } from '../../../kernel/core/feature';
import { rowViewer } from '../../../features/items/find';
import { emailsOf, threadIdsOf } from '../links';
import { namesNumber, numbersIn } from '../../../formats/email/numbers';
import { digest } from '../../../platform/digest';
import { IS_REMINDER, OPEN } from '../../../kernel/records/items';
import { SEARCH_SLOTS } from '../../../kernel/store/search-index';

/** Small shops all count their orders from about 1001. */
const SHARED_BY_SHOPS = 4;

/** One thing to search the mailbox for, on behalf of one item. */
export interface Term {
  id: string;
  kind: 'thread' | 'number';
  value: string;
  since: Instant;
  /** What a reply to the item's latest message would have in its subject. It may be empty. */
  subject: string;
}

const textOf = ({ subject, body }: Email): string => `${subject}\n${body}`;
const domainOf = ({ from }: Email): string => addressIn(from).split('@').at(-1) ?? '';

export class Watch {
  /** The messages that this pass has found for it. */
  readonly found: Email[] = [];
  private readonly keys = new Set<string>();
  private readonly threadIds = new Set<string>();
  private readonly numbers = new Set<string>();
  private readonly domains = new Set<string>();
  private subject = '';
  /** Only what was sent from then on is evidence. */
  private readonly since: Instant;

  constructor(
    readonly item: ItemView,
    linked: Email[],
  ) {
    for (const { value } of numbersIn(`${item.description}\n${item.notes}`)) this.numbers.add(value);
    this.since = linked[0]?.receivedAt ?? item.createdAt;
    for (const email of linked) this.learn(email);
  }

  private learn(email: Email): void {
    const numbers = numbersIn(textOf(email));
    // A later message that lists several orders does not make the others this item's.
    const isList = this.keys.size > 0 && numbers.filter(({ kind }) => kind === 'order').length > 1;
    if (!isList) for (const { value } of numbers) this.numbers.add(value);
    this.keys.add(email.mail.key);
    this.subject = bareSubject(email.subject) || this.subject;
    this.domains.add(domainOf(email));
    for (const id of threadIdsOf(email)) this.threadIds.add(id);
  }

  private concerns(email: Email): boolean {
    if (email.receivedAt < this.since) return false;
    if (threadIdsOf(email).some((id) => this.threadIds.has(id))) return true;
    const isSameShop = this.domains.size === 0 || this.domains.has(domainOf(email));
    return [...this.numbers].some(
      (value) => (value.length > SHARED_BY_SHOPS || isSameShop) && namesNumber(textOf(email), value),
    );
  }

  /** Takes a message if it is new evidence. Its own thread and numbers are then watched too. */
  consider(email: Email): void {
    if (this.keys.has(email.mail.key) || !this.concerns(email)) return;
    this.found.push(email);
    this.learn(email);
  }

  get terms(): Term[] {
    const { since, item, subject } = this;
    const termOf = (kind: Term['kind']) => (value: string) => ({
      id: digest([item.uid, value, since]),
      kind,
      value,
      since,
      subject,
    });
    return [...[...this.threadIds].map(termOf('thread')), ...[...this.numbers].map(termOf('number'))];
  }
}

const NAMING_A_NUMBER = `SELECT rowid / 8 FROM search WHERE rowid % 8 = ${SEARCH_SLOTS.items}
  AND search MATCH '"order" OR tracking OR parcel OR shipment OR consignment OR 1z*'`;

const WITH_MAIL = `SELECT items.id FROM messages CROSS JOIN items ON items.uid = coalesce(reminder_uid, messages.todo_uid)
  WHERE mail IS NOT NULL`;

/** The open items that have mail, and the open reminders whose own text names a number, as evidence for the sweep. */
export function watchesOf(context: Context): Watch[] {
  return context.store
    .all(
      `SELECT * FROM items WHERE (id IN (${WITH_MAIL}) OR id IN (${NAMING_A_NUMBER}) AND ${IS_REMINDER}) AND ${OPEN}`,
    )
    .map(rowViewer(context))
    .map((item) => new Watch(item, emailsOf(context.store, item)))
    .filter(({ terms }) => terms.length > 0);
}
