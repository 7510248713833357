import * as z from 'zod';
import { DOMAINS } from '../records';
import type { PhoneCollection, PhonePreview, PhoneStatus } from '../records/phone';
import type { SyncCounts } from '../records/sync';
import { irreversible, read, task, write } from './define';
import * as field from './fields';

const address = () => z.string().trim().min(1).max(4000);

/**
 * What is left out comes from `TEND_CALDAV_URL` and `TEND_CALDAV_PASSWORD`, or else from the account that is
 * connected. The address may hold the user, as in `https://user@host/path`.
 */
const account = () =>
  z.strictObject({
    url: address().optional(),
    user: z.string().trim().min(1).max(500).optional(),
    password: z.string().min(1).max(1000).optional(),
  });

/** A task list is given by its address or its name. One whose name the account lacks is made. */
const connection = () =>
  account().extend({
    areas: z.array(field.domain()).default([...DOMAINS]),
    /** Where todos and reminders go. Null sends none, as for an account that only takes alarms. */
    tasks: address().nullable().default('Tend'),
    /** Each goes to a task list of its own, by default the one with its title. */
    lists: z
      .array(z.strictObject({ list: field.title(), to: address().optional() }))
      .max(30)
      .default([]),
    /** The address or the name of an existing calendar. */
    alarms: address().nullable().default(null),
  });

/** The value of the setting `PHONE_CARRIER`: a computer's fingerprint and its name. */
export const carrier = () => z.object({ computer: z.string(), name: z.string() }).nullable();
export type Carrier = z.output<ReturnType<typeof carrier>>;

export interface RoundOutcome extends SyncCounts, Pick<PhoneStatus, 'problem' | 'remedy'> {
  /** The round could not be run at all. Only a retry then asks the server. */
  isBlocked?: true;
}

interface Exchange {
  /** It is null when there was nothing to send, and the server was not asked. */
  outcome: RoundOutcome | null;
  refusals: [key: string, problem: string][];
  /** The versions of the store and of the server at which nothing was left to do. */
  here?: string;
  there?: string;
}

export const phoneContract = {
  'phone.status': read<PhoneStatus>()('user', field.nothing),
  /** Signs in and lists what the account holds. Like the preview, it changes nothing. */
  'phone.collections': task<PhoneCollection[]>()('user', account),
  'phone.preview': task<PhonePreview>()('user', connection),
  /**
   * Saves the choice, makes this computer the one that carries the phone, and runs a round. It also serves to
   * choose again and to give a new password. The problem is the round's: the account is connected all the same.
   */
  'phone.connect': irreversible<SyncCounts & { problem: string | null }>('Connected the phone')('user', () =>
    connection().extend({ keeping: z.enum(['keychain', 'memory', 'environment']).default('keychain') }),
  ),
  /** One round. It fails when it leaves a problem. The command line hands on its own `TEND_CALDAV_PASSWORD`. */
  'phone.run': task<SyncCounts>()('user', () => account().pick({ password: true })),
  /** Takes the phone back from another computer, with the account and the choice that this one has. */
  'phone.takeOver': irreversible<SyncCounts>('Took the phone over')('user', () =>
    account().pick({ password: true }),
  ),
  /** Sends again what has gone missing from the server, and makes the task lists that are missing. */
  'phone.upload': task<SyncCounts>()('user', () => account().pick({ password: true })),
  /** Removes Tend's events and forgets the password. The tasks stay. The problem says that events were left behind. */
  'phone.stop': irreversible<PhoneStatus>('Disconnected the phone')('user', () =>
    account().pick({ password: true }),
  ),
  /** Runs a round if there may be work for one. */
  'phone.check': task<null>()('app', () => z.strictObject({ cause: z.enum(['change', 'poll', 'retry']) })),
  /** The work of a preview and of a round, once Tend has signed in. */
  'phone.survey': task<PhonePreview>()('app', () => connection().extend(account().required().shape)),
  'phone.exchange': task<Exchange>()('app', () =>
    z.strictObject({
      password: z.string(),
      refusals: z.array(z.tuple([z.string(), z.string()])),
      onlyToSend: z.boolean(),
    }),
  ),
  /** Brings back a text that lost to an edit on the other side. */
  'phone.takeText': write<{ id: string }>('Edited')('app', () =>
    z.strictObject({ id: z.string(), field: z.enum(['title', 'notes']), text: z.string() }),
  ),
  /** Moves to Trash the records whose tasks went missing together. Single turns of a repeat are skipped. */
  'phone.removeMissing': write<null>('Removed')('app', () => z.strictObject({ uids: z.array(z.string()) })),
};
