// Lets the watcher tell Tend's own writing of a file from anyone else's.
import { statSync } from 'node:fs';

const written = new Map<string, string>();

function stampOf(path: string): string {
  const stat = statSync(path, { throwIfNoEntry: false });
  return stat ? [stat.ino, stat.size, stat.mtimeMs].join() : '';
}

export const noteOwnWrite = (path: string): void => void written.set(path, stampOf(path));

/** A write is reported once, so a second report about the same file is of another program's. */
export function takeOwnWrite(path: string): boolean {
  const stamp = written.get(path);
  written.delete(path);
  try {
    return stamp !== undefined && stamp === stampOf(path);
  } catch {
    return false;
  }
}
