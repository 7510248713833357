import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { AppError } from '../../src-shared/errors';

/** Another program's SQLite database. `log` is its -wal file, which holds the latest changes. */
export interface DatabaseBytes {
  main: Buffer;
  log?: Buffer;
}

export const isDatabase = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 16) === 'SQLite format 3\0';

/** Reads a private copy, because SQLite makes files beside a database even when it only reads it. */
export async function readDatabaseCopy<Result>(
  name: string,
  { main, log }: DatabaseBytes,
  read: (database: Database.Database) => Result,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'tend-import-'));
  const path = join(folder, 'copy.db');
  let database: Database.Database | undefined;
  try {
    await writeFile(path, main);
    if (log) await writeFile(`${path}-wal`, log);
    database = new Database(path, { readonly: true });
    return read(database);
  } catch (cause) {
    if (!(cause instanceof Database.SqliteError)) throw cause;
    throw new AppError('bad-input', `${name} is a database that cannot be read: ${cause.message}.`, {
      cause,
    });
  } finally {
    database?.close();
    await rm(folder, { recursive: true, force: true });
  }
}
