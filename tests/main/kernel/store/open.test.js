import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { storeFile } from '../../../../src-main/platform/environment';
import { openTestApp, scratchFolder } from '../../../support/app';

test('the store uses WAL with durable commits, and is the user’s alone', async () => {
  const { store, home } = await openTestApp();
  expect(store.db.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(store.db.pragma('synchronous', { simple: true })).toBe(2);
  expect(store.db.pragma('fullfsync', { simple: true })).toBe(1);
  if (process.platform !== 'win32') expect(statSync(storeFile(home)).mode & 0o077).toBe(0);
});

test('an unreadable store is kept as it is', async () => {
  const home = scratchFolder();
  const content = 'not a database'.repeat(100);
  writeFileSync(storeFile(home), content);
  await expect(openTestApp({ home })).rejects.toThrow(/damaged/);
  expect(readFileSync(storeFile(home), 'utf8')).toBe(content);
});

test('a store from a newer version is refused, and its latest backup is named', async () => {
  const { core, store, home } = await openTestApp();
  await core.scheduler.wake();
  store.db.pragma('user_version = 999');
  await expect(openTestApp({ home })).rejects.toThrow(/newer version.*backup is .*daily/);
});

test('on a full disk a write fails visibly and the store stays whole', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'kept' });
  app.store.db.pragma(`max_page_count = ${app.store.db.pragma('page_count', { simple: true })}`);
  expect(() => app.run('items.add', { description: 'x', notes: 'y'.repeat(100_000) })).toThrow(
    /disk is full/,
  );
  expect(app.run('todos.list').total).toBe(1);
  expect(app.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
});
