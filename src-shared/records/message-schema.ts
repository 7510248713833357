import * as z from 'zod';
import { LIMITS } from '../limits';
import { origin, uid } from './common-fields';
import { tendField, userField, type RecordOf } from './schema';
import * as value from './values';

// An imported message is kept as it came. The command that links one is stricter, and has its own defaults.
const lineInput = () => value.line().default('');
const addresses = () => z.array(z.string());
const addressesInput = () => z.array(value.line()).max(LIMITS.labels).default([]);

const mailDue = () =>
  z.object({
    at: value.due(),
    /** A `move` changes a date that was given before. */
    kind: z.enum(['deadline', 'appointment', 'move']),
    sentence: value.line(),
  });

/** The date that an e-mail sets for its reader, and the sentence that says so. */
export type MailDue = z.output<ReturnType<typeof mailDue>>;

/** Where an e-mail stands in its thread, what sent it, and the date that it sets. */
export const mailFacts = () =>
  z.object({
    /** Its Message-ID, or a digest when it has none. */
    key: value.title(),
    /** The Message-IDs in its References and In-Reply-To. */
    thread: z.array(value.title()).max(LIMITS.labels),
    sentBy: z.enum(['person', 'machine', 'auto-reply', 'bounce']),
    due: mailDue().optional(),
  });

export const messageSchema = {
  table: 'messages',
  prefix: 'M',
  title: 'subject',
  fields: {
    uid,
    reminderId: userField(() => value.itemId().nullable(), {
      refers: true,
      default: null,
      history: { values: 'Reminder' },
      input: false,
    }),
    todoId: userField(() => value.itemId().nullable(), {
      refers: true,
      default: null,
      history: { values: 'Todo' },
      input: false,
    }),
    source: userField(value.longText, {
      default: '',
      history: { values: 'Source' },
      input: () => value.title().default('note'),
    }),
    from: userField(value.longText, { default: '', history: { values: 'From' }, input: lineInput }),
    to: userField(addresses, {
      default: [],
      stored: 'json',
      history: { changed: 'To' },
      input: addressesInput,
    }),
    cc: userField(addresses, {
      default: [],
      stored: 'json',
      history: { changed: 'Cc' },
      input: addressesInput,
    }),
    outbound: userField(() => z.boolean(), {
      default: false,
      stored: 'flag',
      history: { on: 'Marked as sent', off: 'Marked as received' },
      input: () => z.boolean().default(false),
    }),
    read: userField(() => z.boolean(), {
      default: false,
      stored: 'flag',
      history: { on: 'Marked as read', off: 'Marked as unread' },
      input: () => z.boolean().default(true),
    }),
    subject: userField(value.longText, { default: '', history: { values: 'Subject' }, input: lineInput }),
    body: userField(value.longText, {
      default: '',
      history: { changed: 'Text' },
      input: () => value.longText().default(''),
    }),
    url: userField(() => value.url().nullable(), {
      default: null,
      history: { changed: 'Link' },
      input: () => value.url().nullable().default(null),
    }),
    receivedAt: userField(value.instant, {
      history: { changed: 'Date' },
      input: () => value.instant().optional(),
    }),
    /** Set for a message that was read from an .eml file or a mailbox. */
    mail: tendField(() => mailFacts().nullable(), { default: null, stored: 'json' }),
    origin,
  },
};

/** A mail or chat message, kept as context and evidence for a reminder or a todo. */
export type Message = RecordOf<typeof messageSchema>;
