import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeFile } from '../../../../src-main/platform/environment';
import { MIGRATIONS } from '../../../../src-main/kernel/store/migrations';
import { openTestApp, scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli';
import { addEveryRecord } from '../../../support/every-record';
import { HEAD, openWithFolder } from '../../../support/folder';
import { damageTable, recordsOf, titlesOf, writeOldStore } from '../../../support/stores';

const add = (app, description) => app.run('items.add', { description }).id;

test('each kind rotates by itself, and what a killed backup left is cleared away', async () => {
  const app = await openTestApp();
  const { path } = await app.call('backups.create');
  const left = join(app.home, 'backups', `${spawnSync(process.execPath, ['-e', '']).pid}-a.partial`);
  const underWay = join(app.home, 'backups', `${process.pid}-b.partial`);
  for (const file of [left, `${left}-journal`, underWay]) writeFileSync(file, 'half');
  for (let day = 0; day < 16; day++) {
    await app.core.scheduler.runIfDue('backup');
    await app.core.scheduler.runIfDue('backup');
    app.advance({ days: 1 });
  }
  const backups = app.run('backups.list');
  expect(backups.map(({ kind }) => kind)).toEqual([...Array(14).fill('daily'), 'manual']);
  expect(backups[0]).toMatchObject({ id: 17, at: '2027-03-25T15:00:00.000Z' });
  expect(readdirSync(join(app.home, 'backups'))).toHaveLength(16);
  expect(existsSync(underWay)).toBe(true);
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o077).toBe(0);
});

test('a backup ends although another connection writes at every turn', async () => {
  const app = await openTestApp();
  const other = await openTestApp({ home: app.home });
  for (let n = 0; n < 30; n++) app.run('items.add', { description: 'long', notes: 'y'.repeat(50_000) });
  let ended = false;
  const backup = app.call('backups.create').finally(() => (ended = true));
  for (let n = 0; n < 2000 && !ended; n++) {
    add(other, 'meanwhile');
    await new Promise(setImmediate);
  }
  expect(ended).toBe(true);
  await backup;
});

test('a restore brings back every record, is reversible, and never gives an id out twice', async () => {
  const app = await openTestApp();
  const other = await openTestApp({ home: app.home });
  await addEveryRecord(app);
  const before = recordsOf(app.store);
  const backup = await app.call('backups.create');
  const later = add(app, 'later');
  app.run('settings.update', { theme: 'light' });
  await app.call('trash.empty');
  const after = recordsOf(app.store);

  const { previous } = await app.call('backups.restore', { id: backup.id });
  expect(recordsOf(other.store)).toEqual(before);
  expect(other.run('items.search', { text: 'later' })).toEqual([]);
  await expect(app.call('history.undo')).rejects.toThrow(/latest change: Restored a backup\.$/);
  await expect(app.call('history.undo')).rejects.toThrow(/nothing to undo/);
  const path = join(scratchFolder(), 'TODO.md');
  writeFileSync(path, `${HEAD}| ${later} | imported | General | | P3 | | |\n`);
  await app.call('import.run', { path });
  expect(() => app.get(later)).toThrow(/There is no/);

  await app.call('backups.restore', { id: previous.id });
  expect(recordsOf(other.store)).toEqual(after);
  expect([later, add(other, 'next')]).toEqual(['TODO-10', 'TODO-12']);
  expect(app.store.db.pragma('journal_mode', { simple: true })).toBe('wal');
});

test('a write that arrives during a restore is in the store or in the backup that reverses it', async () => {
  const app = await openTestApp();
  const other = await openTestApp({ home: app.home });
  const { id } = await app.call('backups.create');
  const restoring = app.call('backups.restore', { id });
  while (app.run('backups.list').length === 1) await new Promise((resolve) => setImmediate(resolve));
  add(other, 'just in time');
  const { previous } = await restoring;
  await app.call('backups.restore', { id: previous.id });
  expect(titlesOf(app.store)).toEqual(['just in time']);
});

test('the backup made before an upgrade can be restored', async () => {
  const home = scratchFolder();
  writeOldStore(storeFile(home), 2);
  const app = await openTestApp({ home });
  add(app, 'new');
  const [backup] = app.run('backups.list');
  expect(backup.kind).toBe('upgrade');
  await app.call('backups.restore', { id: backup.id });
  expect(app.run('todos.list').total).toBe(2);
  expect(app.store.db.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  expect(add(app, 'next')).toBe('TODO-4');
});

test('a damaged, empty or unknown backup is refused and changes nothing', async () => {
  const app = await openTestApp();
  const { id, path } = await app.call('backups.create');
  add(app, 'kept');
  damageTable(path, 'items');
  await expect(app.call('backups.restore', { id })).rejects.toThrow(/Backup 1 is damaged/);
  writeFileSync(path, '');
  await expect(app.call('backups.restore', { id })).rejects.toThrow(/Backup 1 is damaged/);
  await expect(app.call('backups.restore', { id: 7 })).rejects.toThrow(/no backup 7/);
  await expect(app.call('backups.list', {}, 'agent')).rejects.toThrow(/assistant may not/);
  expect(titlesOf(app.store)).toEqual(['kept']);
});

test('what a restore brings back to Trash has its 30 days again', async () => {
  const app = await openTestApp();
  app.run('items.remove', { ids: [add(app, 'missed')] });
  app.advance({ days: 31 });
  await app.core.scheduler.runIfDue('empty-trash');
  await app.call('backups.restore', { id: app.run('backups.list')[0].id });
  app.advance({ days: 1 });
  await app.core.scheduler.wake();
  expect(app.run('trash.list').total).toBe(1);
});

test('the Markdown folder follows a restore and its reversal, and an edit made meanwhile is kept', async () => {
  const app = await openWithFolder();
  const first = app.add('first');
  app.add('second');
  app.run('lists.create', { name: 'shop', items: ['milk'] });
  await app.follow();
  const { id } = await app.call('backups.create');
  app.run('items.update', { id: first, description: 'renamed' });
  app.add('third', { notes: 'with notes' });
  app.run('lists.add', { list: 'shop', texts: ['eggs'] });
  app.run('lists.create', { name: 'films', items: ['Alien'] });
  await app.sync();
  app.edit('TODO.md', 'second', 'edited outside');

  const { previous } = await app.call('backups.restore', { id });
  await app.sync();
  await app.sync();
  expect(app.todos()).toEqual(['1 first', '2 edited outside']);
  expect(app.read()).not.toMatch(/renamed|third/);
  expect(app.read('lists/shop.md')).not.toContain('eggs');
  expect(app.run('lists.all')).toHaveLength(1);
  expect(app.pending()).toEqual([]);

  await app.call('backups.restore', { id: previous.id });
  await app.sync();
  expect(app.read()).toMatch(/renamed[^]*third/);
  expect(app.read('TODO-3.md')).toContain('with notes');
  expect(app.read('lists/films.md')).toContain('Alien');
  expect(app.pending()).toEqual([]);
});

/** A closed store that holds “saved” and “later”, with backup 1 from between the two. */
async function closedStore(prepare) {
  const app = await openTestApp();
  add(app, 'saved');
  await app.call('backups.create');
  add(app, 'later');
  await app.call('backups.create');
  prepare?.(app);
  await app.core.close();
  return { home: app.home, file: storeFile(app.home), tend: commandLine(app.home) };
}

test.each([
  ['unreadable', /damaged/, (file) => writeFileSync(file, 'not a database'.repeat(100))],
  ['cut to nothing', /empty/, (file) => writeFileSync(file, '')],
  ['newer', /newer version/, () => {}, (app) => app.store.db.pragma('user_version = 999')],
])(
  'a store that is %s is kept, and the command line restores a backup',
  async (_how, why, spoil, prepare) => {
    const { home, file, tend } = await closedStore(prepare);
    spoil(file);
    const spoilt = readFileSync(file);
    const { code, stderr } = await tend('add', 'anything');
    expect([code, stderr]).toEqual([1, expect.stringMatching(why)]);
    expect(stderr).toContain('tend restore-backup 2 --yes');
    expect(readFileSync(file).equals(spoilt)).toBe(true);

    const { keptAt } = await tend.json('restore-backup', '1', '--yes');
    expect(readFileSync(keptAt).equals(spoilt)).toBe(true);
    const app = await openTestApp({ home });
    expect(titlesOf(app.store)).toEqual(['saved']);
    expect(add(app, 'next')).toBe('TODO-3');
  },
);

test('a store that is damaged further in makes no backup, and can still be restored', async () => {
  const { home, file } = await closedStore();
  damageTable(file, 'items');
  const app = await openTestApp({ home });
  await expect(app.call('backups.create')).rejects.toThrow(/damaged/);
  expect(readdirSync(join(home, 'backups'))).toHaveLength(2);
  const { keptAt } = await app.call('backups.restore', { id: 1 });
  expect(readFileSync(keptAt).includes('later')).toBe(true);
  expect(titlesOf(app.store)).toEqual(['saved']);
  expect(app.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
});

test('the command line lists backups, asks before it restores, and says how to go back', async () => {
  const { tend, home } = await closedStore();
  expect((await tend('backups', '--now')).stdout).toMatch(
    /^3 {2}2027-03-10 10:00:00 {2}Made by you {2}\d+ kB {2}\d open todos?, .*\n2/,
  );
  expect((await tend('restore-backup', '1')).code).toBe(3);
  expect((await tend('restore-backup', '1', '--yes')).stdout).toContain('tend restore-backup 4 --yes');
  expect(titlesOf((await openTestApp({ home })).store)).toEqual(['saved']);
});

test('Trash is not emptied when its backup cannot be made', async () => {
  const app = await openTestApp();
  app.run('items.remove', { ids: [add(app, 'kept')] });
  writeFileSync(join(app.home, 'backups'), '');
  await expect(app.call('trash.empty')).rejects.toThrow(/backups/);
  expect(app.run('trash.list').total).toBe(1);
});
