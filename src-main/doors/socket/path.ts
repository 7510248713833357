import { lstatSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** macOS allows 104 bytes with the terminator and Linux 108. A longer path would be cut silently. */
const LONGEST_PATH = 100;

export interface SocketPlace {
  path: string;
  /** Set when the socket lies outside the data folder, in a folder that must be the user's alone. */
  fallbackFolder?: string;
}

function canonical(folder: string): string {
  try {
    return realpathSync(folder);
  } catch {
    return resolve(folder);
  }
}

/** Depends on nothing but the data folder, because the app and a shell seldom share an environment. */
export function socketPlace(home: string): SocketPlace {
  const folder = canonical(home);
  const inside = join(folder, 'tend.sock');
  if (process.platform !== 'win32' && Buffer.byteLength(inside) <= LONGEST_PATH) return { path: inside };
  const name = process
    .getBuiltinModule('node:crypto')
    .createHash('sha256')
    .update(folder)
    .digest('hex')
    .slice(0, 32);
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\tend-${name}` };
  const fallbackFolder = `/tmp/tend-${process.getuid?.()}`;
  return { path: join(fallbackFolder, `${name}.sock`), fallbackFolder };
}

/** Anyone can make a folder of any name in /tmp, so this checks its owner and its mode. */
export function isPrivateFolder(folder: string): boolean {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  return found?.isDirectory() === true && found.uid === process.getuid?.() && (found.mode & 0o077) === 0;
}
