import { closeSync, mkdirSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';
import { AppError, messageOf } from '../../src-shared/errors';
import { storeFile } from '../core/environment';
import { backUp, listBackups } from './backups';
import { explainStoreFailure } from './failures';
import { MIGRATIONS } from './migrations';
import { Store } from './store';

const versionOf = (db: Database.Database) => db.pragma('user_version', { simple: true }) as number;

export function migrate(db: Database.Database, target = MIGRATIONS.length): void {
  db.transaction(() => {
    // Read under the write lock: another process may have just done the same work.
    const version = versionOf(db);
    if (version >= target) return;
    for (const sql of MIGRATIONS.slice(version, target)) db.exec(sql);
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
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}

/** Opens the store and brings it up to date. A file that cannot be used is left exactly as it is. */
export async function openStore(home: string, now: Date): Promise<Store> {
  const file = storeFile(home);
  let db: Database.Database | undefined;
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    // SQLite gives its side files the mode of this one.
    closeSync(openSync(file, 'a', 0o600));
    db = new Database(file, { timeout: 30_000 });
    const version = versionOf(db);
    if (version > MIGRATIONS.length) {
      throw new Error('It was written by a newer version of Tend. Update Tend to open it.');
    }
    await useWal(db);
    // FULL syncs the log on each commit, so an acknowledged write survives a power cut.
    db.pragma('synchronous = FULL');
    // Also keeps the user's text out of the system's temporary folder.
    db.pragma('temp_store = MEMORY');
    if (version < MIGRATIONS.length) {
      if (version > 0) await backUp(db, home, 'upgrade', now);
      migrate(db);
    }
    return new Store(db);
  } catch (error) {
    db?.close();
    const [latest] = listBackups(home);
    const offer = latest ? ` The latest backup is ${latest.path}.` : '';
    throw new AppError(
      'unavailable',
      `Cannot open ${file}. ${messageOf(explainStoreFailure(error))}${offer}`,
      {
        cause: error,
      },
    );
  }
}
