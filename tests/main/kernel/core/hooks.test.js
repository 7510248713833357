import { expect, test } from 'vitest';
import { items } from '../../../../src-main/kernel/records/items';
import { openTestApp } from '../../../support/app.js';

/** Works through a day that sets off the hooks, and gives what the store holds after each step. */
async function outcomes(reorder) {
  const { core, call, store } = await openTestApp();
  reorder(core.features);
  const steps = [
    ['items.add', { description: 'Ship the release' }],
    ['items.add', { description: 'Announce it', wait: { on: 'TODO-1', event: 'done' } }],
    ['items.add', { kind: 'reminder', description: 'Check the release', todoId: 'TODO-1' }],
    ['items.complete', { ids: ['TODO-1'] }],
    ['history.undo', {}],
    ['history.redo', {}],
    ['items.complete', { ids: ['REM-1'] }],
    ['items.reopen', { ids: ['REM-1', 'TODO-1'] }],
    ['items.remove', { ids: ['TODO-1'] }],
  ];
  const seen = [];
  for (const [name, input] of steps) {
    await call(name, input);
    seen.push({
      todos: store.all('SELECT public_id, done, planned, wait_state FROM items'),
      pending:
        store.all(`SELECT replace(key, target, public_id) AS key, why FROM proposals JOIN items ON items.uid = target
        WHERE proposals.status = 'pending' ORDER BY 1`),
      logbook: store.all(
        'SELECT public_id, day FROM logbook JOIN items ON items.uid = item_uid ORDER BY public_id',
      ),
      logLines: store.count('log'),
    });
  }
  return seen;
}

test('the order of the features changes no outcome', async () => {
  const expected = await outcomes(() => {});
  expect(expected[3].pending).toHaveLength(1);
  expect(expected[3].logbook).toHaveLength(1);
  expect(expected.at(-1).pending.map(({ key }) => key)).toEqual(['wait:TODO-2']);
  expect(await outcomes((features) => features.reverse())).toEqual(expected);
  for (const count of [7, 12, 18])
    expect(await outcomes((features) => features.push(...features.splice(0, count)))).toEqual(expected);
});

test.each(['unshift', 'push'])('every hook sees what a hook added with %s has done', async (add) => {
  const { core, run, store } = await openTestApp();
  run('items.add', { description: 'Ship the release' });
  run('items.add', { kind: 'reminder', description: 'Check the release', todoId: 'TODO-1' });
  core.features[add]({ afterWrite: ({ now }) => items.update(store, 'TODO-1', { done: now.today }) });
  run('items.add', { description: 'Anything' });
  expect(
    store.count(
      `proposals WHERE target = (SELECT uid FROM items WHERE public_id = 'REM-1') AND status = 'pending'`,
    ),
  ).toBe(1);
  expect(store.count(`logbook WHERE item_uid = (SELECT uid FROM items WHERE public_id = 'TODO-1')`)).toBe(1);
});

test('hooks that never settle fail the write, which leaves nothing behind', async () => {
  const { core, run, store } = await openTestApp();
  core.features.push({
    afterWrite: () => items.update(store, 'TODO-1', { notes: `${store.entry.revision}` }),
  });
  expect(() => run('items.add', { description: 'Anything' })).toThrow('never settle');
  expect(store.count('items')).toBe(0);
});
