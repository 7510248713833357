import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeContents } from '../../../../src-shared/records/backups';
import { openTestApp } from '../../../support/app';
import { recordsOf, titlesOf } from '../../../support/stores';

const add = (app, description, fields) => app.run('items.add', { description, ...fields });
const found = async (app, id, text) =>
  (await app.call('backups.search', { id, text })).items.map(({ title, state }) => `${title}: ${state}`);

test.each([
  ['in one day, with edits between them', 0, true],
  ['over many days', 1, false],
])('many restores %s keep the backup of the present data', async (_name, days, edits) => {
  const app = await openTestApp();
  const old = await app.call('backups.create');
  add(app, 'present');
  const { previous } = await app.call('backups.restore', { id: old.id });
  for (let count = 0; count < 7; count++) {
    app.advance({ days });
    if (edits) add(app, 'meanwhile');
    await app.call('backups.restore', { id: old.id });
  }
  expect(app.run('backups.list').filter(({ kind }) => kind === 'restore')).toHaveLength(edits ? 8 : 6);
  await app.call('backups.restore', { id: previous.id });
  expect(titlesOf(app.store)).toEqual(['present']);
});

test('backups of one minute differ in their seconds and in what they hold', async () => {
  const app = await openTestApp();
  writeFileSync((await app.call('backups.create')).path, 'not a store');
  for (const title of ['one', 'two']) {
    app.advance({ minutes: 0.25 });
    add(app, title);
    await app.call('backups.create');
  }
  expect(app.run('backups.list').map((each) => `${each.at.slice(11, 19)} ${describeContents(each)}`)).toEqual(
    [
      '15:00:30 2 open todos, 0 reminders, 0 list items · Last change: Added “two”',
      '15:00:15 1 open todo, 0 reminders, 0 list items · Last change: Added “one”',
      '15:00:00 Cannot be read',
    ],
  );
});

test('a deleted todo is found by its notes and taken whole, once, and undoably', async () => {
  const app = await openTestApp();
  const lost = add(app, 'Passport', { notes: 'Ask at the café', starred: true });
  app.run('messages.link', { id: lost.id, subject: 'Your appointment' });
  add(app, 'Other');
  app.run('items.remove', { ids: [lost.id] });
  await app.call('trash.empty');
  const [{ id }] = app.run('backups.list');
  expect(await found(app, id)).toEqual(['Passport: gone', 'Other: same']);
  expect(await found(app, id, 'CAFE ask')).toEqual(['Passport: gone']);
  expect(await found(app, id, '%')).toEqual([]);

  const before = recordsOf(app.store);
  const taken = await app.call('backups.take', { id, item: lost.id });
  expect(app.run('items.get', { id: taken.id })).toMatchObject({
    item: { uid: lost.uid, notes: lost.notes, starred: true, trashedAt: null },
    messages: [{ subject: 'Your appointment' }],
  });
  await expect(app.call('backups.take', { id, item: lost.id })).rejects.toThrow('already in Tend, as TODO-3');
  await expect(app.call('backups.take', { id, item: 'TODO-9' })).rejects.toThrow('has no TODO-9');
  await app.call('history.undo');
  expect(recordsOf(app.store)).toEqual(before);
});

test('an item that was taken back is not treated as gone when Trash is next emptied', async () => {
  const app = await openTestApp();
  const purge = (id) => (app.run('items.remove', { ids: [id] }), app.call('trash.empty'));
  await purge(add(app, 'Bins', { repeat: { rule: 'FREQ=WEEKLY', start: '2027-03-10' } }).id);
  const { id } = await app.call('backups.take', { id: app.run('backups.list')[0].id, item: 'TODO-1' });
  app.run('settings.update', { logbook: false });
  app.run('items.complete', { ids: [id] });
  await purge(add(app, 'Other').id);
  expect(app.store.count('logbook')).toBe(1);
});

test('a changed record is taken as a copy, and one in Trash comes back', async () => {
  const app = await openTestApp();
  const [edited, removed] = [add(app, 'Before'), add(app, 'Removed')];
  const { id } = await app.call('backups.create');
  app.run('items.update', { id: edited.id, description: 'After' });
  app.run('items.remove', { ids: [removed.id] });
  expect(await found(app, id)).toEqual(['Removed: trashed', 'Before: changed']);
  for (const item of [edited.id, removed.id]) await app.call('backups.take', { id, item });
  expect(app.run('todos.list').rows.map(({ title }) => title)).toEqual(['After', 'Removed', 'Before']);
  expect(await found(app, id)).toEqual(['Removed: same', 'Before: same']);
});

test('a list comes with its items, an item with its list, and a closed reminder is reopened', async () => {
  const app = await openTestApp();
  const list = app.run('lists.create', { name: 'shop', items: ['milk', 'tea'] });
  app.run('lists.remove', { ids: [list.id] });
  const todoId = add(app, 'Case').id;
  app.run('items.complete', {
    ids: [app.run('items.add', { kind: 'reminder', description: 'Call', todoId }).id],
  });
  await app.call('trash.empty');
  const [{ id }] = app.run('backups.list');
  const shop = () => app.run('lists.items', { list: 'shop' }).rows.map(({ text }) => text);

  await app.call('backups.take', { id, item: 'ITEM-2' });
  expect(shop()).toEqual(['tea']);
  await app.call('history.undo');
  await app.call('backups.take', { id, item: list.id });
  expect(shop()).toEqual(['milk', 'tea']);
  const reminder = await app.call('backups.take', { id, item: 'REM-1' });
  expect(app.get(reminder.id)).toMatchObject({ done: null, todoId });
});
