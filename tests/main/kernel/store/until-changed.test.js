import { expect, test } from 'vitest';
import { untilChanged } from '../../../../src-main/kernel/store/until-changed';
import { openTestApp } from '../../../support/app.js';

function titleReader(store) {
  const kept = untilChanged();
  return (key = '') =>
    kept(store, key, () => store.all('SELECT description FROM items').map((row) => row.description));
}

test('a result is kept until the key or the store changes, on any connection', async () => {
  const app = await openTestApp();
  const other = await openTestApp({ home: app.home });
  const titles = titleReader(app.store);
  const first = titles();
  expect(titles()).toBe(first);
  expect(titles('later')).not.toBe(first);
  app.run('items.add', { description: 'Here' });
  expect(titles()).toEqual(['Here']);
  other.run('items.add', { description: 'Elsewhere' });
  expect(titles()).toEqual(['Here', 'Elsewhere']);
});

test('a write sees its own changes, and they are forgotten if it fails', async () => {
  const { core, store } = await openTestApp();
  const titles = titleReader(store);
  expect(titles()).toEqual([]);
  const failing = core.write({ command: 'items.add', action: 'Added', actor: 'user' }, ({ run }) => {
    run('items.add', { description: 'Never saved' });
    throw new Error(`Saw ${titles()}`);
  });
  await expect(failing).rejects.toThrow('Saw Never saved');
  expect(titles()).toEqual([]);
});
