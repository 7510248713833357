import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logFailure, logNote, startLog } from '../../../../src-main/doors/desktop/support/log';
import { openTestApp, scratchFolder } from '../../../support/app.js';

/** Windows has no such modes. */
const hasModes = process.platform !== 'win32';
const openToOthers = (home, names) => names.filter((name) => (statSync(join(home, name)).mode & 0o077) !== 0);

test.runIf(hasModes)(
  'a data folder that others could read is closed to them, with its store and backups',
  async () => {
    const first = await openTestApp();
    const { home } = first;
    await first.core.close();
    for (const name of ['backups', 'logs']) mkdirSync(join(home, name), { recursive: true });
    for (const name of ['.', 'tend.db', 'backups', 'logs']) chmodSync(join(home, name), 0o755);

    const app = await openTestApp({ home });
    app.run('items.add', { description: 'Plan' });
    await app.call('backups.create');
    const names = readdirSync(home, { recursive: true });
    expect(names).toEqual(expect.arrayContaining(['tend.db-wal', expect.stringMatching(/^backups.+db$/)]));
    expect(openToOthers(home, ['.', ...names])).toEqual([]);
  },
);

test.runIf(hasModes)('a folder that is meant to be shared keeps its mode', async () => {
  const home = scratchFolder();
  chmodSync(home, 0o1777);
  await openTestApp({ home });
  expect(openToOthers(home, ['.', ...readdirSync(home)])).toEqual(['.']);
});

test('the log rotates into one older file, and quotes no error', () => {
  const home = scratchFolder();
  startLog(home);
  for (let line = 0; line < 35; line++) logNote('a'.repeat(100_000));
  logFailure('Asking', new Error('Bad token secret-1\nfor Plan the surprise'));

  const folder = join(home, 'logs');
  const names = readdirSync(folder).sort();
  expect(names).toEqual(['tend.log', 'tend.old.log']);
  if (hasModes) expect(openToOthers(folder, names)).toEqual([]);
  for (const name of names) expect(statSync(join(folder, name)).size).toBeLessThan(1.2 * 2 ** 20);
  const log = readFileSync(join(folder, 'tend.log'), 'utf8');
  expect(log).toContain('Asking: Error');
  expect(log).not.toMatch(/secret-1|surprise/);
});
