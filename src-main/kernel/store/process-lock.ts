import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { AppError } from '../../../src-shared/errors';

const BUSY_WITH = { folder: 'the Markdown folder', sync: 'sync', phone: 'the phone' };
const RETRY_MS = 25;
const LONGEST_WAIT_MS = 120_000;

function tryLock(lock: Database.Database): boolean {
  try {
    lock.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}

/**
 * Lets one process at a time work on the Markdown folder, sync or the phone. It uses SQLite's lock on an empty
 * database, which the system frees if the process dies.
 */
export async function withProcessLock<T>(
  home: string,
  name: keyof typeof BUSY_WITH,
  work: () => Promise<T>,
  longestWaitMs = LONGEST_WAIT_MS,
): Promise<T> {
  const lock = new Database(join(home, `${name}.lock`), { timeout: 0 });
  try {
    for (let waited = 0; !tryLock(lock); waited += RETRY_MS) {
      if (waited >= longestWaitMs)
        throw new AppError('conflict', `Another Tend is busy with ${BUSY_WITH[name]}.`);
      await sleep(RETRY_MS);
    }
    return await work();
  } finally {
    lock.close();
  }
}
