import { plural } from '../text';
import type { Instant } from '../time/day';

/** Why a backup was made. */
export const BACKUP_KINDS = {
  daily: 'Daily',
  manual: 'Made by you',
  upgrade: 'Before an upgrade',
  purge: 'Before emptying Trash',
  restore: 'Before a restore',
  sync: 'Before changes from another computer',
};
export type BackupKind = keyof typeof BACKUP_KINDS;

export interface Backup {
  /** This rises with each backup. Backups are ordered by it rather than by time, because a clock can be wrong. */
  id: number;
  kind: BackupKind;
  at: Instant;
  bytes: number;
  path: string;
}

export interface DescribedBackup extends Backup {
  /** How many open records it has, and the user's last action in it. It is null when the file cannot be read. */
  holds: { todos: number; reminders: number; listItems: number; lastAction: string | null } | null;
}

export function describeContents({ holds }: DescribedBackup): string {
  if (!holds) return 'Cannot be read';
  const { todos, reminders, listItems, lastAction } = holds;
  const counts = [plural(todos, 'open todo'), plural(reminders, 'reminder'), plural(listItems, 'list item')];
  return `${counts.join(', ')}${lastAction ? ` · Last change: ${lastAction}` : ''}`;
}

/** How a record in a backup compares with the present, in the order in which they are listed. */
export const BACKUP_ITEM_STATES = {
  gone: 'No longer in Tend',
  trashed: 'Now in Trash',
  changed: 'Changed since',
  same: 'Still in Tend',
};

export interface BackupItem {
  /** Its id in the backup. */
  id: string;
  kind: 'todo' | 'reminder' | 'list' | 'list item' | 'priority note';
  title: string;
  /** The start of its notes, or the title of a list item's list. */
  excerpt: string;
  state: keyof typeof BACKUP_ITEM_STATES;
}

export interface Restored {
  restored: Backup;
  /** The backup that reverses the restore. It is null when the store was unusable. */
  previous: Backup | null;
  /** Where an unusable store was put. */
  keptAt: string | null;
  /** The backup is from before connecting changed this computer's ids, so sync is now off. */
  stoppedSync: boolean;
}

export const RESTORE_IS_SYNCED =
  'Sync takes this to your other computers too. What was added since the backup goes to Trash.';

export const SYNC_STOPPED =
  'Sync is now off, because this backup is from before this computer was connected. Your other computers are unchanged. Connect again to merge with them.';

export const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
