import { expect, test } from 'vitest';
import { openWithFolder } from '../../../support/folder.js';

test('a new todo passes over the ids of stray files, so it can be undone', async () => {
  const app = await openWithFolder({ 'TODO-2.md': 'Mine\n', 'TODO-3.md': 'Too\n', 'TODO-90.md': 'Far\n' });
  await app.follow();
  expect([app.add('keep me'), app.add('typo')]).toEqual(['TODO-1', 'TODO-4']);
  await app.sync();
  await app.call('history.undo', {});
  await app.sync();
  expect([app.todos(), app.read('TODO-2.md')]).toEqual([['1 keep me'], 'Mine\n']);
});

test('a refused Undo names what the next one reaches', async () => {
  const app = await openWithFolder();
  await app.follow();
  app.add('keep me');
  app.add('typo');
  await app.sync();
  app.edit('TODO.md', 'typo', 'mended');
  await app.sync();
  await expect(app.call('history.undo', {})).rejects.toThrow(/next Undo reaches the change before.*keep me/);
});
