import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportJson } from '../../../../src-main/connections/transfer/export/json';
import { syncState, updateSyncState } from '../../../../src-main/connections/sync/state';
import { savedComputer } from '../../../../src-main/kernel/store/computer';
import { scratchFolder } from '../../../support/app';
import { twoComputers } from '../../../support/two-computers';

const titles = (app) => app.run('todos.list').rows.map(({ description }) => description);

test('a restore keeps sync on, reaches the other computer, and gives no id out again', async () => {
  const { a, b, sync } = await twoComputers();
  const { id } = a.run('items.add', { description: 'Before' });
  const backup = await a.call('backups.create');
  a.run('items.update', { id, description: 'After' });
  const later = a.run('items.add', { description: 'Later' });
  await sync();
  await a.core.bookkeep((store) => store.remember('sync.health', { fine: true }));
  const [computer, documents] = [savedComputer(a.store), a.store.all('SELECT * FROM sync_records')];

  expect((await a.call('backups.restore', { id: backup.id })).stoppedSync).toBe(false);
  expect(savedComputer(a.store)).toEqual(computer);
  expect(a.store.all('SELECT * FROM sync_records')).toEqual(documents);
  expect(a.store.recall('sync.health')).toEqual({ fine: true });
  expect(syncState(a.store).comparedAt).toBeNull();
  await sync();
  expect(titles(b)).toEqual(['Before']);
  expect(a.run('items.add', { description: 'Next' }).id).not.toBe(later.id);
});

test('a backup from before a join that changed ids turns sync off, and says so', async () => {
  const { a, sync } = await twoComputers();
  a.run('items.add', { description: 'Before' });
  await sync();
  const backup = await a.call('backups.create');
  await a.core.bookkeep((store) => updateSyncState(store, { joinId: 'later' }));
  expect((await a.call('backups.restore', { id: backup.id })).stoppedSync).toBe(true);
  expect([syncState(a.store), savedComputer(a.store)]).toEqual([undefined, undefined]);
  expect(a.store.count('sync_records') + a.store.count('sync_files')).toBe(0);
  expect(titles(a)).toEqual(['Before']);
});

test('the JSON export holds nothing of sync', async () => {
  const { a } = await twoComputers();
  const path = join(scratchFolder(), 'tend.json');
  await exportJson({ core: a.core, actor: 'user' }, path);
  const text = readFileSync(path, 'utf8');
  for (const secret of [savedComputer(a.store).id, '/place']) expect(text).not.toContain(secret);
});
