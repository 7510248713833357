import { renameSync, rmSync } from 'node:fs';
import { chmod, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { retryWhileHeld } from './win32/held-files';

interface Options {
  mode?: number;
  /** A fixed name lets the next write clear away a draft that a crash left. It needs a single writer. */
  draftName?: string;
  /** Runs when the draft is on disk. It calls `rename` and returns true, or leaves the old file alone. */
  replace?: (rename: () => void) => boolean;
}

/**
 * Writes a draft beside `path` and renames it, so that the file is always whole. Returns whether the file
 * was replaced. The write-file-atomic package would not do: it offers no check just before the rename, and
 * when the disk fills up it renames a draft that was only partly written.
 */
export async function writeAtomically(
  path: string,
  content: string | Buffer,
  { mode, draftName = `.tend-${crypto.randomUUID()}.partial`, replace }: Options = {},
): Promise<boolean> {
  const draft = join(dirname(path), draftName);
  const rename = () => renameSync(draft, path);
  rmSync(draft, { force: true });
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true, mode });
    // The umask may have taken permissions away from the new file.
    if (mode !== undefined) await chmod(draft, mode);
    // Each attempt repeats the caller's check, because whoever held the file may have changed it.
    if (replace) return await retryWhileHeld(() => replace(rename));
    await retryWhileHeld(rename);
    return true;
  } finally {
    rmSync(draft, { force: true });
  }
}
