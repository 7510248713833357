import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';

test('Undo and Redo count the items that were asked for, even those that needed no change', async () => {
  const app = await openTestApp();
  const ids = ['P1', 'P3', 'P3'].map((priority) => app.run('items.add', { description: 'A', priority }).id);
  app.run('items.prioritise', { ids, priority: 'P1' });
  for (const command of ['history.undo', 'history.redo', 'history.undo'])
    expect(await app.call(command)).toMatchObject({ named: 3, count: 2 });
});

test('an entry is about the item that was asked for, and not about those that changed with it', async () => {
  const app = await openTestApp();
  for (const description of ['First', 'Second'])
    app.run('work.makeNow', { id: app.run('items.add', { description }).id });
  expect(await app.call('history.undo')).toMatchObject({
    named: 1,
    subjects: [{ title: 'Second' }, { title: 'First' }],
  });
});

test('emptying Trash deletes as many as it said', async () => {
  const app = await openTestApp();
  app.run('items.remove', { ids: [app.run('items.add', { description: 'A' }).id] });
  const { id } = app.run('lists.create', { name: 'shop', items: ['Tea', 'Milk', 'Eggs'] });
  app.run('lists.remove', { ids: ['ITEM-1'] });
  app.run('lists.remove', { ids: [id] });
  const shown = app.run('trash.list').total + app.run('lists.trash').total;
  expect([shown, app.run('trash.count'), await app.call('trash.empty')]).toEqual([3, 3, 3]);
  expect(app.store.count('list_items')).toBe(0);
});
