import { expect, test } from 'vitest';
import { listBackups } from '../../../src-main/store/backups';
import { openTestApp } from '../../support/app';

const inTrash = (app) => app.run('trash.list').rows.map(({ id }) => id);

test('a todo done more than 30 days ago moves to Trash, unless an open reminder links to it', async () => {
  const app = await openTestApp();
  const [old, , linked] = ['2027-02-07', '2027-02-08', '2027-01-01'].map(
    (done) => app.run('todos.add', { description: 'x', done }).id,
  );
  app.run('reminders.add', { title: 'y', todoId: linked });
  await app.core.scheduler.runIfDue('clean-up');
  expect(inTrash(app)).toEqual([old]);

  app.run('items.restore', { ids: [old] });
  app.advance({ days: 1 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).not.toContain(old);
});

test('Trash empties after 30 days and a backup, leaving no trace, and the id is not used again', async () => {
  const app = await openTestApp();
  const { id } = app.run('todos.add', { description: 'secret plan' });
  app.run('todos.update', { id, description: 'secret scheme' });
  app.run('items.remove', { ids: [id] });
  app.advance({ days: 29 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).toEqual([id]);

  app.advance({ days: 2 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).toEqual([]);
  expect(listBackups(app.home).map(({ kind }) => kind)).toContain('purge');
  expect(JSON.stringify(app.store.all('SELECT * FROM changes'))).not.toContain('secret');
  expect(app.run('todos.add', { description: 'next' }).id).toBe('TODO-2');
});

test('a clock that jumps years ahead does not empty Trash', async () => {
  const app = await openTestApp();
  const { id } = app.run('todos.add', { description: 'x' });
  app.run('items.remove', { ids: [id] });
  for (const days of [0, 3000, 1, -3001, 1]) {
    app.advance({ days });
    await app.core.scheduler.wake();
  }
  expect(inTrash(app)).toEqual([id]);
});

test('a clock that is years ahead at the first run, and stays there, gives Trash its 30 days', async () => {
  const app = await openTestApp();
  const { id } = app.run('todos.add', { description: 'x' });
  app.run('items.remove', { ids: [id] });
  for (const days of [3000, 1, 28]) {
    app.advance({ days });
    await app.core.scheduler.wake();
  }
  expect(inTrash(app)).toEqual([id]);

  app.advance({ days: 1 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).toEqual([]);
  await app.call('backups.restore', { id: listBackups(app.home).find(({ kind }) => kind === 'purge').id });
  expect(inTrash(app)).toEqual([id]);
});
