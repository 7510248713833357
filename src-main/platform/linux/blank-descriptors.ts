import type { StdioOptions } from 'node:child_process';
import { closeSync, openSync, readdirSync } from 'node:fs';
import { devNull } from 'node:os';

/**
 * Gives `start` the `stdio` for a program that is to inherit nothing. On Linux, Chromium's sockets, caches and
 * shared memory stay open in a child, and Node cannot close them there, so an empty file takes the place of each.
 */
export function withBlankDescriptors<T>(start: (stdio: StdioOptions) => T): T {
  if (process.platform !== 'linux') return start('ignore');
  const blank = openSync(devNull, 'r');
  try {
    const open = readdirSync('/proc/self/fd').map(Number);
    const length = Math.max(...open) + 1;
    return start(Array.from({ length }, (_, at) => (at > 2 && open.includes(at) ? blank : 'ignore')));
  } finally {
    closeSync(blank);
  }
}
