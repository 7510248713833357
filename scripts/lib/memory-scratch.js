import { accessSync, chmodSync, constants, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
/** The largest need is the packaged app, which is there three times while it is made and unpacked. */
const BYTES_NEEDED = 3e9;

/** Containers often give this file system little room, or let no program run from it. */
function isUsable(folder) {
  const { bavail, bsize } = statfsSync(folder);
  writeFileSync(join(folder, 'program'), '', { mode: 0o700 });
  accessSync(join(folder, 'program'), constants.X_OK);
  return bavail * bsize >= BYTES_NEEDED;
}

/**
 * Keeps the temporary folders of this process and its children in memory, where the system allows it, so that
 * no store or repository waits for a disk. What a killed process has written stays there, as on a disk.
 */
export function keepScratchInMemory() {
  try {
    const folder = mkdtempSync(join(MEMORY, 'tend-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    // Started by root, the tests' mail server works as another user.
    chmodSync(folder, 0o711);
    if (isUsable(folder)) process.env.TMPDIR = folder;
  } catch {
    // The usual temporary folder works too.
  }
}
