import { copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import type { Restored } from '../../src-shared/records/backups';
import type { Moment } from '../../src-shared/time/moment';
import { storeFile } from '../platform/environment';
import { listBackups, syncFolder } from '../store/backups';
import { Store } from '../store/store';
import { carryCounters, markChanged } from './preserve-on-restore';
import { findBackup, keptPath, withStaged } from './stage';

function carryReadableCounters(path: string, staged: Store): void {
  let db: Database.Database | undefined;
  try {
    // SQLite would delete the log of an empty file.
    if (statSync(path).size === 0) return;
    db = new Database(path, { readonly: true });
    carryCounters(new Store(db), staged);
  } catch {
    // The other files still count.
  } finally {
    db?.close();
  }
}

/** Puts a backup in the place of a store that cannot be opened, and keeps that store beside it. */
export async function recover(home: string, id: number, now: Moment): Promise<Restored> {
  const restored = findBackup(home, id);
  const file = storeFile(home);
  const keptAt = keptPath(home, now);
  await withStaged(home, restored, now, (staged) => {
    for (const suffix of ['', '-wal'])
      if (existsSync(file + suffix)) copyFileSync(file + suffix, keptAt + suffix);
    staged.transaction(() => {
      for (const path of [file, ...listBackups(home).map(({ path }) => path)])
        carryReadableCounters(path, staged);
      markChanged(staged);
    });
    staged.db.close();
    for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
    renameSync(staged.db.name, file);
    syncFolder(home);
  });
  return { restored, previous: null, keptAt };
}
