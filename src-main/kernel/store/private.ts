import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { storeFile } from '../../platform/environment';

const OTHERS = 0o077;
/** Marks a folder such as /tmp, which is meant to be shared. */
const STICKY = 0o1000;

function closeToOthers(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if ((mode & OTHERS) === 0 || (mode & STICKY) !== 0) return;
  try {
    chmodSync(path, mode & 0o7700);
  } catch {
    // Some file systems have no modes, and the store still has to open there.
  }
}

/** Makes the data folder, or removes other users' access to one that was made by hand or copied in. */
export function makePrivateFolder(home: string): void {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (process.platform === 'win32') return;
  const store = ['', '-wal', '-shm'].map((side) => storeFile(home) + side);
  const folders = ['backups', 'logs', 'electron'].map((name) => join(home, name));
  for (const path of [home, ...store, ...folders]) closeToOthers(path);
}
