import * as z from 'zod';
import type { Instant } from '../time/day';
import { read, task, write } from './define';
import * as field from './fields';

export interface SyncComputer {
  id: string;
  name: string;
  /** When it last sent something, by its own clock. */
  heardAt: Instant;
  isThis: boolean;
}

export interface SyncStatus {
  /** A folder or a git address. It is null while sync is off. */
  place: string | null;
  computers: SyncComputer[];
  /** When a round last ended without a problem. */
  syncedAt: Instant | null;
  /** What keeps rounds from finishing, with its remedy. */
  problem: string | null;
  problemSince: Instant | null;
}

/** What connecting would do. The counts are of todos, reminders, lists and list items outside Trash. */
export interface SyncPreview {
  place: string;
  /** No computer has used the place yet. */
  isNew: boolean;
  /** The names of the computers that use it. */
  computers: string[];
  /** How many records only the place holds, only this computer holds, and both hold. */
  incoming: number;
  outgoing: number;
  same: number;
  /** This computer's records that get another id, because theirs may name another record there. */
  renumbered: number;
}

/** Counts of records. */
export interface SyncCounts {
  sent: number;
  received: number;
}

/** Without a passphrase, `TEND_SYNC_PASSPHRASE` gives it. */
const connection = () =>
  z.strictObject({ place: z.string().trim().min(1).max(4000), passphrase: z.string().max(1000).optional() });

export const syncContract = {
  'sync.status': read<SyncStatus>()('user', field.nothing),
  /** It changes nothing, here or in the place. */
  'sync.preview': task<SyncPreview>()('user', connection),
  'sync.connect': task<SyncPreview & SyncCounts>()('user', connection),
  /** One round. It fails when it leaves a problem. */
  'sync.run': task<SyncCounts>()('user', field.nothing),
  /** Leaves the records, and the files in the place, as they are. */
  'sync.stop': task<SyncStatus>()('user', field.nothing),
  /** Brings back a value that lost to another computer's. `value` is JSON. */
  'sync.takeValue': write<{ id: string }>('Edited')('app', () =>
    z.strictObject({ id: z.string(), key: z.string(), value: z.string() }),
  ),
};
