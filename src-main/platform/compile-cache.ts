import { mkdirSync } from 'node:fs';
import { enableCompileCache, getCompileCacheDir } from 'node:module';
import { join } from 'node:path';

/** Turns on V8's cache of compiled code for whatever this thread loads from now on, unless it is on already. */
export function cacheCompiledCode(home: string): void {
  if (getCompileCacheDir()) return;
  const cache = join(home, 'electron', 'compiled');
  try {
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    enableCompileCache(cache);
  } catch {
    // The cache is optional, and start-up reports any problem with the data folder.
  }
}
