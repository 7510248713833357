// Turns on V8's cache of compiled code before the rest is loaded.
import { mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { dataFolder } from '../../platform/environment';

const cache = join(dataFolder(process.env), 'electron', 'compiled');
try {
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  enableCompileCache(cache);
} catch {
  // The cache is optional, and start-up reports any problem with the data folder.
}
void import('./main');
