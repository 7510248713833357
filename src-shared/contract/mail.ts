import * as z from 'zod';
import { LIMITS } from '../limits';
import type { AccountStatus } from '../records/accounts';
import { mailFacts } from '../records/message-schema';
import type { Instant } from '../time/day';
import type { Moment } from '../time/moment';
import type { ItemView } from '../rules/views';
import { irreversible, read, task, write } from './define';
import * as field from './fields';

const parties = () => z.array(field.line()).max(LIMITS.labels);

const email = () =>
  z.strictObject({
    from: field.line(),
    to: parties(),
    cc: parties(),
    outbound: z.boolean(),
    subject: field.line(),
    body: field.longText(),
    receivedAt: field.instant(),
    mail: mailFacts(),
  });

/** An e-mail as Tend has read it, before it is linked to anything. */
export type Email = z.output<ReturnType<typeof email>>;

export interface ParsedEmail {
  email: Email;
  /** When it was sent, by the sender's own clock. */
  sentAt: Moment;
  /** Says why it has no date although its text may name one. */
  dateNote: string | null;
}

const reminderFields = () =>
  z.strictObject({
    title: field.title(),
    dueAt: field.due().nullable(),
    priority: field.priority().nullable().optional(),
    detail: field.longText().optional(),
  });

/** `movedBy` is a later message of the thread, which has changed the date. */
const draft = () => reminderFields().extend({ email: email(), movedBy: email().optional() });

/** The reminder that an e-mail would become. */
export type MailDraft = z.output<ReturnType<typeof draft>>;

export interface MailFile {
  draft: MailDraft;
  /** Says why a date in the text was not used. */
  dateNote: string | null;
  /** The item that has this very message. */
  linkedTo: ItemView | null;
  /** The open items that have other messages of its thread. */
  inThreadOf: ItemView[];
}

/** A pending proposal from mail, as its details show it. */
export interface MailProposal {
  fields: z.output<ReturnType<typeof reminderFields>>;
  /** The item whose date would move. It is null when a reminder would be added. */
  item: ItemView | null;
  why: string;
  emails: Email[];
}

export interface MailStatus {
  account: AccountStatus | null;
  /** The account's `imaps://user@host:port`, or the empty string. */
  url: string;
  consented: boolean;
  scannedAt: Instant | null;
  /** What stopped the latest read. It clears with the next that gets through. */
  problem: string | null;
  /** Capture by mail. The address is null while Tend knows none of the user's. */
  capture: { isOn: boolean; address: string | null };
}

export const mailContract = {
  /** Reads an .eml file, and changes nothing. */
  'mail.readFile': task<MailFile>()('user', () => z.strictObject({ path: field.path() })),
  /** The slow half of a scan. It is a command so that the app can run it in a worker. Null is for an unreadable message. */
  'mail.parse': task<(ParsedEmail | null)[]>()('app', () =>
    z.strictObject({
      messages: z.array(z.strictObject({ bytes: z.instanceof(Blob), arrivedAt: z.string() })),
      zone: z.string(),
    }),
  ),
  /** Adds a reminder with the message linked. */
  'mail.add': write<ItemView>('Added')('user', draft),
  /** Links the message to a reminder or a todo. The result is false when it was linked there already. */
  'mail.link': write<boolean>('Linked a message')('user', () =>
    z.strictObject({ id: field.id(), email: email() }),
  ),
  /** The result is null once the proposal has been answered or withdrawn. */
  'mail.proposal': read<MailProposal | null>()('user', field.oneId),
  /** Changes what a proposal would add. Of one that would move a date, only the date can change. */
  'mail.editProposal': write<null>('Edited the proposal for')('user', () =>
    reminderFields().partial().extend({ id: field.id() }),
  ),

  'mail.status': read<MailStatus>()('anyone', field.nothing),
  /** While it is on, what the user sends to their own +tend address becomes an item. */
  'mail.switchCapture': irreversible<null>('Switched capture by mail')('user', () =>
    z.strictObject({ on: z.boolean() }),
  ),
  /** Signs in once to check the password. Connecting is the user's consent to reading. */
  'mail.connect': irreversible<null>('Connected mail')('user', () =>
    z.strictObject({
      url: field.title(),
      password: z.string().min(1, 'cannot be empty').max(LIMITS.title),
      keeping: z.enum(['keychain', 'memory']).default('keychain'),
    }),
  ),
};
