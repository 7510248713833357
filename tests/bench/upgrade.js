// Opens a store of version 0.2.0 with 10,000 items and 30,000 changes. The budget is 5 seconds, with the backup.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openApp } from '../../src-main/app';
import { storeFile } from '../../src-main/platform/environment';
import { writeStoreWithHistory } from '../support/stores.js';
import { rounded, timed } from './support/figures.js';

const ITEMS = 10_000;

export default async function bench() {
  const home = mkdtempSync(join(tmpdir(), 'tend-bench-'));
  writeStoreWithHistory(storeFile(home), ITEMS);
  let core;
  const ms = await timed(async () => (core = await openApp({ home, env: {} })));
  const items = core.store.count('items');
  await core.close();
  rmSync(home, { recursive: true });
  return [{ items, ms: rounded(ms) }];
}
