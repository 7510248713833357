import * as z from 'zod';
import type { SyncCounts, SyncPreview, SyncStatus } from '../records/sync';
import { irreversible, read, task, write } from './define';
import * as field from './fields';

type Plan = Omit<SyncPreview, 'place' | 'isNew'>;
/** The problem is about files that could not be read. The rest of the round has happened. */
type Outcome = SyncCounts & { problem: string | null };

/** Without a passphrase, `TEND_SYNC_PASSPHRASE` gives it. */
const passphrase = () => z.string().min(1).max(1000).optional();
const keeping = () => z.enum(['keychain', 'memory', 'environment']);
const connection = () =>
  z.strictObject({ place: z.string().trim().min(1).max(4000), passphrase: passphrase() });

/** The passphrase, and the age identities that it has opened. */
const key = () => z.strictObject({ passphrase: z.string(), keys: z.array(z.string()) });
export type SyncKey = z.output<ReturnType<typeof key>>;
const access = () => z.strictObject({ address: z.string(), key: key() });

/** A change on this computer, a file in the place, the regular look, or a fresh try after a failure or a sleep. */
const CHECK_CAUSES = ['change', 'arrival', 'poll', 'retry'] as const;
export type CheckCause = (typeof CHECK_CAUSES)[number];

export const syncContract = {
  'sync.status': read<SyncStatus>()('user', field.nothing),
  /** It changes nothing, here or in the place. */
  'sync.preview': task<SyncPreview>()('user', connection),
  'sync.connect': irreversible<SyncPreview & Outcome>('Turned sync on')('user', () =>
    connection().extend({ keeping: keeping().default('keychain') }),
  ),
  /** One round. It fails when it leaves a problem. With `keeping`, the passphrase replaces the one that is kept. */
  'sync.run': task<SyncCounts>()('user', () =>
    z.strictObject({ passphrase: passphrase(), keeping: keeping().optional() }),
  ),
  /** Runs a round if there is work for one. */
  'sync.check': task<null>()('app', () => z.strictObject({ cause: z.enum(CHECK_CAUSES) })),
  /** The next three are handed the key, and hand back the identities of the place. A new place has none. */
  'sync.openPlace': task<{ keys: string[] | null; preview: Plan | null }>()('app', () =>
    access().extend({ withPreview: z.boolean() }),
  ),
  'sync.joinPlace': task<Plan & Outcome & { keys: string[] }>()('app', access),
  'sync.exchange': task<Outcome & { keys: string[] }>()('app', access),
  /** Leaves the records, and the files in the place, as they are. */
  'sync.stop': irreversible<SyncStatus>('Stopped sync')('user', field.nothing),
  /** Brings back a value that lost to another computer's. `value` is JSON. */
  'sync.takeValue': write<{ id: string }>('Edited')('app', () =>
    z.strictObject({ id: z.string(), key: z.string(), value: z.string() }),
  ),
};
