import * as z from 'zod';
import type { Backup, Restored } from '../records/backups';
import { read, task } from './define';
import * as field from './fields';

export const backupContract = {
  /** Newest first. */
  'backups.list': read<Backup[]>()('user', field.nothing),
  'backups.create': task<Backup>()('user', field.nothing),
  /** Backs up the present state, then replaces it. */
  'backups.restore': task<Restored>()('user', () => z.strictObject({ id: z.int() })),
};
