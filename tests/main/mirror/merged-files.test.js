// Single cases that the model test led to.
import { expect, test } from 'vitest';
import { openTestApp } from '../../support/app.js';
import { openWithFolder } from '../../support/folder.js';

async function sharing() {
  const first = await openWithFolder({ 'lists/shop.md': '- Milk\n- Eggs\n' });
  first.add('One', { notes: 'Call first.' });
  await first.follow();
  const second = await openTestApp();
  await second.call('folder.choose', { path: first.root });
  const settle = async () => {
    for (const app of [first, second, first, second]) await app.call('folder.sync');
  };
  return { first, second, settle };
}

test('notes that are cleared on one computer are cleared on the other, and then nothing is written', async () => {
  const { first, second, settle } = await sharing();
  first.run('todos.update', { id: 'TODO-1', notes: '' });
  await settle();
  expect([first, second].map((app) => app.get('TODO-1').notes)).toEqual(['', '']);
  const file = first.read('TODO-1.md');
  await settle();
  expect(first.read('TODO-1.md')).toBe(file);
});

test('a detail file under another todo’s id does not become that todo’s notes', async () => {
  const { first, second, settle } = await sharing();
  first.add('Two');
  await settle();
  first.write('TODO-2.md', first.read('TODO-1.md'));
  await second.call('folder.sync');
  expect(['TODO-1', 'TODO-2'].map((id) => second.get(id).notes)).toEqual(['Call first.', '']);
});
