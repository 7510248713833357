import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { AppError } from '../../src-shared/errors';

const RETRY_MS = 25;
const PATIENCE_MS = 120_000;

function tryLock(lock: Database.Database): boolean {
  try {
    lock.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/** One process at a time. The lock is an empty database's, which the system frees when its holder dies. */
export async function exclusively<T>(home: string, work: () => Promise<T>): Promise<T> {
  const lock = new Database(join(home, 'folder.lock'), { timeout: 0 });
  try {
    for (let waited = 0; !tryLock(lock); waited += RETRY_MS) {
      if (waited > PATIENCE_MS)
        throw new AppError('conflict', 'Another Tend is busy with the Markdown folder.');
      await sleep(RETRY_MS);
    }
    return await work();
  } finally {
    lock.close();
  }
}
