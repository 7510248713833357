import { realpathSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { digest } from './digest';

/**
 * Tells a data folder from a copy of it, on this computer or another. It is kept nowhere in the folder, so a
 * copy cannot bring it along, and restoring a backup into the folder does not change it.
 */
export function computerFingerprint(dataFolder: string): string {
  const path = realpathSync.native(dataFolder);
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  // A Mac takes its host name from the network that it is on, so there the name says nothing.
  const host = process.platform === 'darwin' ? '' : hostname();
  return digest([host, path, String(ino), String(birthtimeNs)]);
}
