import { setTimeout as sleep } from 'node:timers/promises';

const PAUSES_MS = [20, 50, 100, 250, 500, 1000];
const HELD = ['EPERM', 'EACCES', 'EBUSY'];

/**
 * Windows refuses to rename a file that another program has open, and antivirus and search indexers open
 * every new file for a moment. So there `rename` is tried again for about two seconds.
 */
export async function retryWhileHeld<T>(rename: () => T, platform = process.platform): Promise<T> {
  for (const pause of platform === 'win32' ? PAUSES_MS : []) {
    try {
      return rename();
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await sleep(pause);
    }
  }
  return rename();
}
