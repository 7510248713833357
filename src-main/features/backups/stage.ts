import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '../../../src-shared/errors';
import type { Backup } from '../../../src-shared/records/backups';
import type { Moment } from '../../../src-shared/time/moment';
import { listBackups, stampOf, verify, withTemporaryFile } from '../../kernel/store/backups';
import { isUnusable } from '../../kernel/store/failures';
import { unstackAll } from '../../kernel/store/journal';
import { MIGRATIONS } from '../../kernel/store/migrations';
import { migrate, versionOf } from '../../kernel/store/open';
import { Store } from '../../kernel/store/store';
import { RecordTable } from '../../kernel/store/table';
import { restartTrashClock } from '../items/trash';
import { finishUpgrade } from '../sweep/carry-over';
import Database from 'better-sqlite3';

export function findBackup(home: string, id: number): Backup {
  const backup = listBackups(home).find((each) => each.id === id);
  if (!backup) throw new AppError('not-found', `There is no backup ${id}.`);
  return backup;
}

/** Where a store that cannot be used is kept. Nothing ever removes it. */
export const unusableStorePath = (home: string, now: Moment): string =>
  join(home, `unusable-${stampOf(new Date(now.instant))}-${crypto.randomUUID().slice(0, 8)}.db`);

function bringUpToDate(db: Database.Database, { id }: Backup, zone: string): void {
  const cannotRestore = (why: string) =>
    new AppError('bad-input', `Backup ${id} ${why}, so nothing was restored. Choose another.`);
  try {
    if (versionOf(db) > MIGRATIONS.length) throw cannotRestore('is from a newer version of Tend');
    verify(db);
  } catch (error) {
    throw isUnusable(error) ? cannotRestore('is damaged') : error;
  }
  migrate(db, MIGRATIONS.length, zone);
}

/** Runs `work` on a checked and migrated copy of a backup. The backup itself stays as it is. */
export function withStaged<T>(
  home: string,
  backup: Backup,
  now: Moment,
  work: (staged: Store) => Promise<T> | T,
): Promise<T> {
  return withTemporaryFile(home, async (path) => {
    await writeFile(path, await readFile(backup.path), { flush: true });
    const staged = new Store(new Database(path));
    try {
      bringUpToDate(staged.db, backup, now.zone);
      finishUpgrade(staged.guard(RecordTable.all));
      staged.transaction(() => {
        // Undo straight after a restore must not quietly reverse something from the backup's day.
        unstackAll(staged);
        restartTrashClock(staged, now);
      });
      return await work(staged);
    } finally {
      staged.db.close();
    }
  });
}
