import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';
import { inRepository } from '../../../support/repository.js';

const SHOP = '# Shop\n\n- Milk\n- Eggs\n';
const namesOf = (app) => app.run('lists.all').map(({ name }) => name);

async function following(shop = SHOP) {
  const app = await openWithFolder({ 'lists/shop.md': shop });
  app.add('One', { notes: 'Notes' });
  await app.follow();
  return app;
}

test.each([
  '.sync-conflict-20270310-101500-ABCDEFG',
  ' (conflicted copy)',
  " (Sam's conflicted copy 2027-03-10)",
  ' (conflicted copy 2027-03-10 101500)',
  ' (In Konflikt stehende Kopie von Sam 2027-03-10)',
  ' (Case Conflict)',
  '_conflict-20270310-101500',
  ' 2',
  ' (1)',
  '-DESKTOP-4F2K9QX',
  '-Sam’s MacBook Pro',
])('a file with “%s” added to its name is named, left alone and not taken in', async (added) => {
  const app = await following();
  const originals = ['TODO', 'TODO-1', 'lists/index', 'lists/shop'];
  const copies = originals.map((name) => `${name}${added}.md`);
  originals.forEach((name, at) => app.write(copies[at], `${app.read(`${name}.md`)}\n- Tea\n`));
  const { conflictCopies, problem, paused } = await app.call('folder.sync');
  expect(conflictCopies.toSorted()).toEqual(copies.toSorted());
  expect([problem, paused]).toEqual([expect.stringContaining('look like conflict copies'), null]);
  expect([namesOf(app), app.entries().length]).toEqual([['shop'], 1]);
  for (const name of copies) rmSync(app.path(name));
  await app.sync();
  expect(copies.filter(app.has)).toEqual([]);
});

test.each([
  ['shop 2', '# Shop 2\n\n- Milk\n- Eggs\n'],
  ['shop 2', '- Nails\n'],
  ['shop 2026', SHOP],
  ['shop-weekend', SHOP],
  ['shop-IKEA', '# Shop\n\n- Shelf\n'],
  ['week 2', SHOP],
  ['conflict-resolution', '- Listen\n'],
])('%s.md holding %j is a list of its own', async (name, text) => {
  const app = await following();
  app.write(`lists/${name}.md`, text);
  await app.sync();
  expect(namesOf(app)).toContain(name);
});

test('a copy under any computer’s name stays one after the original has changed', async () => {
  const app = await following();
  app.write('lists/shop-Zeus.md', SHOP);
  expect((await app.call('folder.sync')).conflictCopies).toEqual(['lists/shop-Zeus.md']);
  app.run('lists.check', { ids: ['ITEM-1', 'ITEM-2'] });
  await app.call('folder.sync');
  expect((await app.call('folder.sync')).conflictCopies).toEqual(['lists/shop-Zeus.md']);
});

test('a conflict copy is not committed', async () => {
  const app = await inRepository();
  app.write('lists/books 2.md', app.read('lists/books.md'));
  app.run('lists.add', { list: 'books', texts: ['Emma'] });
  await app.call('folder.retry');
  expect(app.git('show', '--name-only', '--format=')).toBe('notes/lists/books.md');
});
