import { constants, copyFileSync, existsSync, linkSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { Moment } from '../../../src-shared/time/moment';
import { storeFile } from '../../platform/environment';
import { backUp, listBackups } from './backups';
import { DAMAGED, explainStoreFailure, isUnusable, TOO_NEW, UnusableStore } from './failures';
import { MIGRATIONS } from './migrations';
import { makePrivateFolder } from './private';
import { addSearchFunctions } from './search-index';
import { Store } from './store';
import { RecordTable } from './table';
import { derivedUid } from './uids';

export const versionOf = (db: Database.Database) => db.pragma('user_version', { simple: true }) as number;

/** `zone` is the user's, in which a migration works out the day of an instant. */
export function migrate(db: Database.Database, target = MIGRATIONS.length, zone = 'UTC'): void {
  db.function('derived_uid', derivedUid);
  addSearchFunctions(db);
  db.transaction(() => {
    // Read under the write lock: another process may have just done the same work.
    const version = versionOf(db);
    if (version >= target) return;
    for (const migration of MIGRATIONS.slice(version, target)) {
      if (typeof migration === 'string') db.exec(migration);
      else migration(db, zone);
    }
    db.pragma(`user_version = ${target}`);
  }).immediate();
}

/** Switching to WAL does not wait for a lock as other statements do, and two first runs can meet here. */
async function useWal(db: Database.Database): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (attempt === 100 || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      await sleep(20);
    }
  }
}

/** Creates the store atomically, so that an empty file can only mean that its content was lost. */
function create(file: string): void {
  const db = new Database(':memory:');
  const draft = `${file}.${crypto.randomUUID()}.new`;
  try {
    migrate(db);
    // SQLite gives its side files the mode of this one.
    writeFileSync(draft, db.serialize(), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch {
      // Either another process created the store first, or this file system has no hard links.
      if (!existsSync(file)) copyFileSync(draft, file, constants.COPYFILE_EXCL);
    }
  } finally {
    db.close();
    rmSync(draft, { force: true });
  }
}

/** Never opens the file: closing it would drop the locks that this process's other threads hold on it. */
function ensureStore(file: string): void {
  const hasLog = existsSync(`${file}-wal`);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.size === 0) throw new UnusableStore('The file is empty, and has been left as it is.');
  if (stats) return;
  if (hasLog) throw new UnusableStore(`The file is missing, but its log ${file}-wal is there.`);
  create(file);
}

function recoveryAdvice(home: string): string {
  const [latest] = listBackups(home);
  if (!latest) return 'There is no backup. To start afresh, move the tend.db files out of that folder.';
  return `The latest backup is ${latest.path}. To go back to it, run: tend restore-backup ${latest.id} --yes`;
}

/** Opens the store and brings it up to date. A file that cannot be used is left exactly as it is. */
export async function openStore(home: string, now: Moment): Promise<Store> {
  const file = storeFile(home);
  let db: Database.Database | undefined;
  try {
    makePrivateFolder(home);
    ensureStore(file);
    db = new Database(file, { timeout: 30_000 });
    const version = versionOf(db);
    if (version === 0) throw new UnusableStore(DAMAGED);
    if (version > MIGRATIONS.length) throw new UnusableStore(TOO_NEW);
    await useWal(db);
    // FULL syncs the log on each commit, so an acknowledged write survives a power cut.
    db.pragma('synchronous = FULL');
    // On macOS a plain sync stops at the drive's cache. Other systems ignore this.
    db.pragma('fullfsync = ON');
    // Also keeps the user's text out of the system's temporary folder.
    db.pragma('temp_store = MEMORY');
    // The driver would keep 16 MB of pages, which the system has in its own cache too. 4 MB hold the indexes.
    db.pragma('cache_size = -4000');
    if (version < MIGRATIONS.length) {
      await backUp(db, home, 'upgrade', new Date(now.instant));
      migrate(db, MIGRATIONS.length, now.zone);
    }
    return new Store(db).guard(RecordTable.all);
  } catch (error) {
    db?.close();
    const problem = `Cannot open ${file}. ${messageOf(explainStoreFailure(error))}`;
    if (isUnusable(error)) throw new UnusableStore(`${problem} ${recoveryAdvice(home)}`, { cause: error });
    throw new AppError('unavailable', problem, { cause: error });
  }
}
