import { chmodSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

/** Each kind rotates by itself, so that daily copies never push out the one made before an upgrade. */
const KEPT = { daily: 14, upgrade: 3, purge: 5 };
export type BackupKind = keyof typeof KEPT;

export interface Backup {
  path: string;
  kind: BackupKind;
}

const folderOf = (home: string) => join(home, 'backups');

/** Newest first. The sequence number in the name orders them, because a clock can be wrong. */
export function listBackups(home: string): (Backup & { sequence: number })[] {
  let names: string[];
  try {
    names = readdirSync(folderOf(home));
  } catch {
    return [];
  }
  return names
    .flatMap((name) => {
      const [, sequence, kind] = /^(\d+)-(\w+)-[\dT-]+\.db$/.exec(name) ?? [];
      if (!kind || !(kind in KEPT)) return [];
      return { path: join(folderOf(home), name), kind: kind as BackupKind, sequence: Number(sequence) };
    })
    .sort((a, b) => b.sequence - a.sequence);
}

function verify(path: string): void {
  const copy = new Database(path);
  try {
    copy.pragma('journal_mode = DELETE');
    const result = copy.pragma('quick_check', { simple: true });
    if (result !== 'ok') throw new Error(`The backup failed its check: ${String(result)}`);
  } finally {
    copy.close();
  }
}

/** Copies through SQLite's backup API, since copying the file is unsafe under WAL. */
export async function backUp(
  db: Database.Database,
  home: string,
  kind: BackupKind,
  now: Date,
): Promise<Backup> {
  mkdirSync(folderOf(home), { recursive: true, mode: 0o700 });
  const sequence = String((listBackups(home)[0]?.sequence ?? 0) + 1).padStart(5, '0');
  const path = join(
    folderOf(home),
    `${sequence}-${kind}-${now.toISOString().slice(0, 16).replace(':', '')}.db`,
  );
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  try {
    await db.backup(partial);
    chmodSync(partial, 0o600);
    verify(partial);
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
  const sameKind = listBackups(home).filter((backup) => backup.kind === kind);
  for (const old of sameKind.slice(KEPT[kind])) rmSync(old.path, { force: true });
  return { path, kind };
}
