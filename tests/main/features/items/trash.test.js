import { expect, test } from 'vitest';
import { listBackups } from '../../../../src-main/kernel/store/backups';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp } from '../../../support/app';

const inTrash = (app) => app.run('trash.list').rows.map(({ id }) => id);

test('a todo done more than 30 days ago moves to Trash, unless an open reminder links to it', async () => {
  const app = await openTestApp();
  const [old, , linked] = ['2027-02-07', '2027-02-08', '2027-01-01'].map(
    (done) => app.run('items.add', { description: 'x', done }).id,
  );
  app.run('items.add', { kind: 'reminder', description: 'y', todoId: linked });
  await app.core.scheduler.runIfDue('clean-up');
  expect(inTrash(app)).toEqual([old]);

  app.run('items.restore', { ids: [old] });
  app.advance({ days: 1 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).not.toContain(old);
});

test('Trash empties after 30 days and a backup, leaving no trace, and the id is not used again', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'secret plan' });
  app.run('items.update', { id, description: 'secret scheme' });
  app.run('items.remove', { ids: [id] });
  app.advance({ days: 29 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).toEqual([id]);

  app.advance({ days: 2 });
  await app.core.scheduler.wake();
  expect(inTrash(app)).toEqual([]);
  expect(listBackups(app.home).map(({ kind }) => kind)).toContain('purge');
  expect(JSON.stringify(app.store.all('SELECT * FROM changes'))).not.toContain('secret');
  expect(app.run('items.add', { description: 'next' }).id).toBe('TODO-2');
});

test('a clock that jumps years ahead does not empty Trash', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'x' });
  app.run('items.remove', { ids: [id] });
  for (const days of [0, 3000, 1, -3001, 1]) {
    app.advance({ days });
    await app.core.scheduler.wake();
  }
  expect(inTrash(app)).toEqual([id]);
});

test('a clock that is years ahead at the first run, and stays there, gives Trash its 30 days', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'x' });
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

async function wakeAfter(app, ...gaps) {
  for (const days of gaps) {
    app.advance({ days });
    await app.core.scheduler.wake();
  }
}

test.each([32, 45, 60, 89])('a clock that is %i days ahead for a while ages nothing out', async (days) => {
  const app = await openTestApp();
  const [removed, done] = ['x', 'y'].map((description) => app.run('items.add', { description }).id);
  app.run('items.remove', { ids: [removed] });
  app.run('items.complete', { ids: [done] });
  await wakeAfter(app, 0, days, 1, 1, -days, 1);
  expect(inTrash(app)).toEqual([removed]);
});

test('what was removed while the clock was 60 days behind stays, although no job ran then', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'x' });
  await wakeAfter(app, 0);
  app.advance({ days: -60 });
  app.run('items.remove', { ids: [id] });
  await wakeAfter(app, 61, 1);
  expect(inTrash(app)).toEqual([id]);
});

test('after a real absence of 60 days, Trash empties 30 days later', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'x' });
  app.run('items.remove', { ids: [id] });
  await wakeAfter(app, 0, 60, 29);
  expect(inTrash(app)).toEqual([id]);
  await wakeAfter(app, 1);
  expect(inTrash(app)).toEqual([]);
});

test.each([
  [20, 'done'],
  [60, 'open'],
])('a parcel, %i days after the last use, is left %s by the sweep', async (days, status) => {
  const app = await openTestApp();
  app.run('items.complete', {
    ids: [app.run('items.add', { kind: 'reminder', description: 'Amazon package arriving today' }).id],
  });
  const { id } = app.run('items.add', {
    kind: 'reminder',
    description: 'Desk lamp delivery arriving March 12',
  });
  app.advance({ days });
  await app.call('sweep.run');
  expect(stateOf(app.get(id))).toBe(status);
});
