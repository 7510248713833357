import { expect, test } from 'vitest';
import { readPages } from '../../../../src-main/doors/cli/support/read-pages';
import { openTestApp } from '../../../support/app.js';

test('a long list is read in parts, and is whole even if it changes meanwhile', async () => {
  const app = await openTestApp();
  await app.core.write({ command: 'items.add', action: '', actor: 'user' }, ({ run }) => {
    for (let number = 0; number < 1100; number++) run('items.add', { description: `Task ${number}` });
  });
  const idsOf = ({ rows }) => rows.map(({ id }) => id);
  const whole = () => idsOf(app.run('todos.list'));
  const sizes = [];
  const read = async (slice) => (sizes.push(slice.limit), app.run('todos.list', slice));
  expect(idsOf(await readPages(read))).toEqual(whole());
  expect(sizes).toEqual([500, 500, 100]);
  expect(idsOf(await readPages(read, 501))).toEqual(whole().slice(0, 501));

  for (const change of [
    () => app.run('items.complete', { ids: ['TODO-1'] }),
    () => app.run('items.prioritise', { ids: ['TODO-900'], priority: 'P0' }),
  ]) {
    const changing = (slice) => (slice.offset === 500 && change(), read(slice));
    expect(idsOf(await readPages(changing))).toEqual(whole());
  }
});
