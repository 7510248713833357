import { expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';

/** An app in which a list item, its list, a todo and the guidelines each have a conflict with their file. */
async function inConflict() {
  const app = await openWithFolder();
  app.run('lists.create', {
    name: 'shop',
    title: 'Shop',
    description: 'Weekly',
    items: ['Whole milk', 'Eggs'],
  });
  app.run('lists.create', { name: 'other' });
  app.run('settings.update', { guidelines: 'First rules' });
  app.add('Plan the trip', { priority: 'P3' });
  await app.follow();
  app.edit('lists/shop.md', 'Whole milk', 'Whole milk, file');
  app.edit('lists/shop.md', 'Weekly', 'Weekly, file');
  app.edit('TODO.md', 'the trip', 'the trip, file');
  app.edit('TODO.md', 'P3', 'P1');
  app.edit('TODO.md', 'First rules', 'File rules');
  app.run('lists.edit', { id: 'ITEM-1', text: 'Whole milk, Tend' });
  app.run('lists.update', { list: 'shop', description: 'Daily' });
  app.run('items.update', { id: 'TODO-1', description: 'Plan the trip, Tend', priority: 'P2' });
  app.run('settings.update', { guidelines: 'Tend rules' });
  await app.sync();
  expect(app.pending()).toHaveLength(5);
  return app;
}

const approveAll = (app) => app.run('proposals.approve', { ids: app.pending().map(({ id }) => id) });

test.each([
  ['lists.edit', { id: 'ITEM-1', text: 'Newer' }, ['milk, file']],
  ['lists.check', { ids: ['ITEM-1'] }, ['milk, file']],
  ['lists.remove', { ids: ['ITEM-1'] }, ['milk, file']],
  ['lists.remove', { ids: ['LIST-1'] }, ['Weekly, file', 'milk, file']],
  ['lists.update', { list: 'shop', description: 'Newer' }, ['Weekly, file']],
  ['items.update', { id: 'TODO-1', description: 'Newer' }, ['trip, file']],
  ['items.update', { id: 'TODO-1', priority: 'P4' }, ['P1']],
  ['items.remove', { ids: ['TODO-1'] }, ['trip, file', 'P1']],
  ['settings.update', { guidelines: 'Newer' }, ['File rules']],
])('%s %j withdraws what rests on it, and Undo brings that back', async (name, input, values) => {
  const app = await inConflict();
  const before = app.pending();
  const standing = before.filter(({ why }) => !values.some((value) => why.includes(value)));
  app.run(name, input);
  expect(app.pending()).toEqual(standing);
  await app.call('history.undo');
  expect(app.pending()).toEqual(before);
  app.run(name, input);
  expect(approveAll(app)).toHaveLength(5 - values.length);
});

test('the file’s value of a withdrawn conflict is kept in done/', async () => {
  const app = await inConflict();
  app.run('lists.edit', { id: 'ITEM-1', text: 'Newer' });
  await app.sync();
  expect(app.read('done/ITEM-1 text.md')).toBe('Whole milk, file\n');
});

test('a purged record leaves no proposal behind, and the batch goes through', async () => {
  const app = await inConflict();
  app.run('lists.remove', { ids: ['ITEM-1'] });
  await app.call('trash.empty', {});
  expect(JSON.stringify(app.store.all('SELECT * FROM proposals'))).not.toContain('milk');
  expect(approveAll(app)).toHaveLength(4);
});
