import * as z from 'zod';
import { LIMITS } from '../limits';
import type { Backup, BackupItem, DescribedBackup, Restored } from '../records/backups';
import { irreversible, read, task } from './define';
import * as field from './fields';

export const backupContract = {
  /** Newest first. */
  'backups.list': read<DescribedBackup[]>()('user', field.nothing),
  'backups.create': task<Backup>()('user', field.nothing),
  /** The records of a backup that contain every word of `text`. Those that Tend no longer has come first. */
  'backups.search': task<{ items: BackupItem[]; total: number }>()('user', () =>
    z.strictObject({
      id: z.int(),
      text: z.string().max(LIMITS.title).default(''),
      limit: z.int().min(1).default(50),
    }),
  ),
  /** Brings one record of a backup into the present, and returns it with the id that it has there. */
  'backups.take': task<BackupItem>()('user', () => z.strictObject({ id: z.int(), item: field.title() })),
  /** Backs up the present state, then replaces it. */
  'backups.restore': irreversible<Restored>('Restored a backup')('user', () =>
    z.strictObject({ id: z.int() }),
  ),
};
