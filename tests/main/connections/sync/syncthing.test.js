import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFailed, onTestFinished, test, vi } from 'vitest';
import { startSyncthings } from '../../../../scripts/lib/syncthing.js';
import { openTestApp, scratchFolder } from '../../../support/app.js';

const env = { TEND_SYNC_PASSPHRASE: 'walnut lantern river stone' };
const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 200 });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

test('two computers agree through real Syncthing, which meets no conflict and no text', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Linux only: needs Syncthing.');
  const { folders, log, stop } = await startSyncthings(scratchFolder());
  onTestFinished(stop);
  onTestFailed(() => console.error(log()));
  const [laptop, desktop] = [await openTestApp({ env }), await openTestApp({ env })];
  const carried = () =>
    eventually(() => {
      const [one, two] = folders.map((folder) => readdirSync(join(folder, 'tend-sync-files')).sort());
      expect(two).toEqual(one);
    });

  const { id } = await laptop.call('capture.add', { text: 'Renew the passport' });
  await laptop.call('sync.connect', { place: folders[0] });
  await carried();
  expect(await desktop.call('sync.connect', { place: folders[1] })).toMatchObject({
    isNew: false,
    incoming: 1,
  });

  await laptop.call('items.update', { id, priority: 'P0' });
  await desktop.call('items.update', { id, notes: 'Bring two photos' });
  const added = await desktop.call('capture.add', { text: 'Water the ferns' });
  const round = () => Promise.all([laptop, desktop].map((app) => app.call('sync.run')));
  await round();
  await carried();
  await round();
  await carried();
  await round();

  const items = (app) => [id, added.id].map(app.get);
  expect(items(laptop)).toMatchObject([
    { description: 'Renew the passport', priority: 'P0', notes: 'Bring two photos' },
    { description: 'Water the ferns' },
  ]);
  expect(items(desktop)).toEqual(items(laptop));
  expect(await round()).toEqual(Array(2).fill({ sent: 0, received: 0 }));
  for (const path of folders.flatMap(filesIn)) {
    expect(path).not.toContain('sync-conflict');
    expect(readFileSync(path, 'latin1')).not.toMatch(/passport|photos|ferns/);
  }
}, 180_000);
