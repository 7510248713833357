import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Backup, BackupKind } from '../../../src-shared/records/backups';
import { DAY_MS, dayOf } from '../../../src-shared/time/day';
import { retryWhileHeld } from '../../platform/win32/held-files';
import { DAMAGED, UnusableStore } from './failures';

/** Each kind rotates by itself, so that daily copies never push out the one made before an upgrade. */
const KEPT: Record<BackupKind, number> = {
  daily: 14,
  manual: 10,
  upgrade: 3,
  purge: 5,
  restore: 5,
  sync: 10,
};

/** Tend 0.1.0 left out the seconds. */
const NAME = /^(\d+)-([a-z]+)-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)?\.db$/;
const PARTIAL = /^(\d+)-[\w-]+\.partial/;
const ABANDONED_MS = DAY_MS;

/** A copy made in steps starts again whenever another connection writes, and so might never end. */
export const ALL_PAGES = 0x7fffffff;

const folderOf = (home: string) => join(home, 'backups');

function filesIn(home: string) {
  if (!statSync(folderOf(home), { throwIfNoEntry: false })) return [];
  return readdirSync(folderOf(home)).flatMap((name) => {
    const path = join(folderOf(home), name);
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? { name, path, stats } : [];
  });
}

/** Newest first. */
export function listBackups(home: string): Backup[] {
  return filesIn(home)
    .flatMap(({ name, path, stats }) => {
      const [, id, kind = '', hour, minute, second = '00'] = NAME.exec(name) ?? [];
      const at = `${hour}:${minute}:${second}.000Z`;
      if (!Object.hasOwn(KEPT, kind) || Number.isNaN(Date.parse(at))) return [];
      return { id: Number(id), kind: kind as BackupKind, at, bytes: stats.size, path };
    })
    .sort((a, b) => b.id - a.id);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * Gives `work` an empty, private temporary file beside the backups. It also deletes any that killed processes
 * left.
 */
export async function withTemporaryFile<T>(home: string, work: (path: string) => Promise<T>): Promise<T> {
  mkdirSync(folderOf(home), { recursive: true, mode: 0o700 });
  for (const { name, path, stats } of filesIn(home)) {
    const [, pid] = PARTIAL.exec(name) ?? [];
    if (pid && (!isRunning(Number(pid)) || Date.now() - stats.mtimeMs > ABANDONED_MS))
      rmSync(path, { force: true });
  }
  const path = join(folderOf(home), `${process.pid}-${crypto.randomUUID()}.partial`);
  try {
    closeSync(openSync(path, 'wx', 0o600));
    return await work(path);
  } finally {
    for (const suffix of ['', '-journal', '-wal', '-shm']) rmSync(path + suffix, { force: true });
  }
}

export function verify(db: Database.Database): void {
  const isEmpty = db.pragma('user_version', { simple: true }) === 0;
  if (isEmpty || db.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw new UnusableStore(DAMAGED);
}

/** Makes a rename last through a power cut. Windows cannot open a folder for this. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export const stampOf = (now: Date): string => now.toISOString().slice(0, 19).replaceAll(':', '');

/** Copies through SQLite's backup API, since copying the file is unsafe under WAL. */
export async function copyStore(db: Database.Database, path: string): Promise<void> {
  await db.backup(path, { progress: () => ALL_PAGES });
}

/** Which of one kind's backups, newest first, are no longer kept. */
function outdated(kind: BackupKind, backups: Backup[]): Backup[] {
  if (kind !== 'restore') return backups.slice(KEPT[kind]);
  // Someone who looks for a lost item restores many in a row, and any of these may hold the only copy of an edit.
  const days = [...new Set(backups.map(({ at }) => dayOf(at)))].slice(0, KEPT[kind]);
  return backups.filter(({ at }) => !days.includes(dayOf(at)));
}

/**
 * Only a copy that has passed its check gets a backup's name, or pushes an older one out. The backup with the
 * id `spared` is never pushed out.
 */
export function backUp(
  db: Database.Database,
  home: string,
  kind: BackupKind,
  now: Date,
  spared?: number,
): Promise<Backup> {
  return withTemporaryFile(home, async (partial) => {
    await copyStore(db, partial);
    const copy = new Database(partial);
    try {
      copy.pragma('journal_mode = DELETE');
      verify(copy);
    } finally {
      copy.close();
    }
    const earlier = listBackups(home);
    const id = (earlier[0]?.id ?? 0) + 1;
    const path = join(folderOf(home), `${String(id).padStart(5, '0')}-${kind}-${stampOf(now)}.db`);
    const bytes = statSync(partial).size;
    await retryWhileHeld(() => renameSync(partial, path));
    syncFolder(folderOf(home));
    const made = { id, kind, at: `${now.toISOString().slice(0, 19)}.000Z`, bytes, path };
    const sameKind = [made, ...earlier.filter((backup) => backup.kind === kind)];
    for (const old of outdated(kind, sameKind)) if (old.id !== spared) rmSync(old.path, { force: true });
    return made;
  });
}
