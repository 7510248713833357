import type { Instant } from '../time/day';
import type { TokenKeeping } from './accounts';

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
  /** What mends the problem, if that is done in Tend: entering the passphrase, or connecting again. */
  remedy: 'passphrase' | 'connect' | null;
  /** Where the key is kept. */
  keeping: TokenKeeping | null;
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
