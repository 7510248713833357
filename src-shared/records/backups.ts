import type { Instant } from '../time/day';

/** Why a backup was made. */
export const BACKUP_KINDS = {
  daily: 'Daily',
  manual: 'Made by you',
  upgrade: 'Before an upgrade',
  purge: 'Before emptying Trash',
  restore: 'Before a restore',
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

export interface Restored {
  restored: Backup;
  /** The backup that reverses the restore. It is null when the store was unusable. */
  previous: Backup | null;
  /** Where an unusable store was put. */
  keptAt: string | null;
}

export const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
