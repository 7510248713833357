import { expect, test } from 'vitest';
import { stateOf } from '../../../../src-shared/records';
import { openTestApp } from '../../../support/app.js';

async function start() {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Book the boiler service' });
  app.run('items.add', { description: 'Write the plan' });
  const propose = (...changes) =>
    app.call(
      'board.propose',
      { changes: changes.map((change) => ({ reason: 'The mail says so', ...change })) },
      'agent',
    );
  const approveAll = () =>
    app.run('proposals.approve', { ids: app.run('proposals.batch').map(({ id }) => id) });
  return { ...app, propose, approveAll };
}

test('a batch changes nothing until the user approves it, and shows what it would set', async () => {
  const { run, get, propose, approveAll } = await start();
  const { proposals } = await propose(
    { verb: 'dismiss_reminder', target: 'REM-1' },
    { verb: 'update_todo', target: 'TODO-1', payload: { due: '2027-04-01' } },
    { verb: 'add_todo', payload: { description: 'Order filters' } },
    { verb: 'create_list', payload: { name: 'parts', description: 'Spares', items: ['Valve'] } },
  );
  expect(proposals[1].why).toBe('due → 1 Apr 2027 · “The mail says so”');
  expect([stateOf(get('REM-1')), get('TODO-1').due, run('todos.list').total, run('lists.all')]).toEqual([
    'open',
    null,
    1,
    [],
  ]);
  approveAll();
  expect([stateOf(get('REM-1')), get('TODO-1').due, get('TODO-2').description]).toEqual([
    'dismissed',
    '2027-04-01',
    'Order filters',
  ]);
  expect(run('lists.all')).toMatchObject([{ name: 'parts', open: 1 }]);
});

test.each([
  [{ verb: 'update_reminder', target: 'REM-1', payload: { dueAt: 'soon' } }, /dueAt/],
  [{ verb: 'complete_reminder', target: 'TODO-1' }, /not a reminder/],
  [{ verb: 'complete_todo' }, /target/],
  [{ verb: 'update_todo', target: 'TODO-1', payload: { id: 'TODO-2' } }, /target/],
  [{ verb: 'create_list', payload: { name: '../up' } }, /file name/],
])('%j spoils its whole batch', async (change, cause) => {
  const { run, propose } = await start();
  await expect(propose({ verb: 'dismiss_reminder', target: 'REM-1' }, change)).rejects.toThrow(cause);
  expect(run('proposals.count')).toBe(0);
});

test('a refusal stands until the reminder changes', async () => {
  const { run, propose } = await start();
  const close = { verb: 'complete_reminder', target: 'REM-1' };
  await propose(close);
  run('proposals.reject', { ids: ['REM-1'] });
  expect(await propose(close)).toMatchObject({
    proposals: [],
    skipped: [{ why: 'The user has refused this' }],
  });
  run('items.update', { id: 'REM-1', notes: 'Booked for May' });
  expect((await propose(close)).proposals).toHaveLength(1);
});

test('a close about a priority note is not preselected', async () => {
  const { run, propose } = await start();
  run('priorities.save', { text: 'Boiler service before winter' });
  expect((await propose({ verb: 'dismiss_reminder', target: 'REM-1' })).proposals[0].pinned).toBe(true);
});

test('when the sweep and an assistant both propose a close, it happens once', async () => {
  const { run, call, propose, approveAll } = await start();
  run('settings.update', { autoSync: false });
  run('items.update', { id: 'REM-1', checklist: [{ title: 'Call', done: true }] });
  await call('sweep.run');
  await propose({ verb: 'dismiss_reminder', target: 'REM-1' });
  expect(approveAll().map(({ proposal }) => proposal.status)).toEqual(['approved', 'withdrawn']);
  expect(run('sweep.log')).toHaveLength(1);
});
