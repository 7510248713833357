import { copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Restored } from '../../../src-shared/records/backups';
import type { Moment } from '../../../src-shared/time/moment';
import { storeFile } from '../../platform/environment';
import { retryWhileHeld } from '../../platform/win32/held-files';
import { listBackups, syncFolder } from '../../kernel/store/backups';
import { Store } from '../../kernel/store/store';
import { preserveCounters, markChanged } from './preserve-on-restore';
import { resumeSyncAsCopy } from './preserve-sync';
import { findBackup, unusableStorePath, withStaged } from './stage';

function preserveReadableCounters(path: string, staged: Store): void {
  let db: Database.Database | undefined;
  try {
    // SQLite would delete the log of an empty file.
    if (statSync(path).size === 0) return;
    db = new Database(path, { readonly: true });
    preserveCounters(new Store(db), staged);
  } catch {
    // An unreadable file is skipped, and the counters come from the others.
  } finally {
    db?.close();
  }
}

/** Puts a backup in the place of a store that cannot be opened, and keeps that store beside it. */
export async function recover(home: string, id: number, now: Moment): Promise<Restored> {
  const restored = findBackup(home, id);
  const file = storeFile(home);
  const keptAt = unusableStorePath(home, now);
  await withStaged(home, restored, now, async (staged) => {
    for (const suffix of ['', '-wal'])
      if (existsSync(file + suffix)) copyFileSync(file + suffix, keptAt + suffix);
    staged.transaction(() => {
      for (const path of [file, ...listBackups(home).map(({ path }) => path)])
        preserveReadableCounters(path, staged);
      markChanged(staged);
      resumeSyncAsCopy(staged);
    });
    staged.db.close();
    for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
    await retryWhileHeld(() => renameSync(staged.db.name, file));
    syncFolder(home);
  });
  return { restored, previous: null, keptAt, stoppedSync: false };
}
