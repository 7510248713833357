import { expect, test } from 'vitest';
import { commandOf, offer } from '../../../../src-main/features/proposals/offer';
import { openTestApp } from '../../../support/app';

test.each([
  ['an untick carries over to', false, false],
  ['the tick of a pinned proposal does not carry over to', true, true],
])('%s the proposal that replaces it', async (_name, pinned, ticked) => {
  const app = await openTestApp();
  const { id: target } = app.run('items.add', { description: 'Ship it' });
  const command = commandOf('items.complete', { ids: [target] });
  const propose = (fingerprint) =>
    app.core.write({ command: 'board.propose', action: '', actor: 'agent' }, (context) =>
      offer(context, {
        source: 'agent',
        key: 'ship',
        title: 'Ship it',
        why: '',
        verb: 'complete',
        target,
        command,
        pinned,
        fingerprint,
      }),
    );
  await app.call('proposals.tick', { ids: [(await propose('old evidence')).id], ticked });
  expect(app.run('proposals.batch')).toMatchObject([{ ticked }]);
  const { id } = await propose('new evidence');
  expect(app.run('proposals.batch')).toMatchObject([{ id, ticked: false }]);
});

test('an approval counts its proposals, however few records they change', async () => {
  const app = await openTestApp();
  const { id: target } = app.run('items.add', { description: 'Ship it' });
  await app.core.write({ command: 'board.propose', action: '', actor: 'agent' }, (context) => {
    for (const [key, fields] of Object.entries({
      priority: { priority: 'P1' },
      status: { status: 'Ready' },
    })) {
      const command = commandOf('items.update', { id: target, ...fields });
      offer(context, { source: 'agent', key, title: 'Ship it', why: '', verb: 'change', target, command });
    }
  });
  app.run('proposals.approve', { ids: app.run('proposals.batch').map(({ id }) => id) });
  expect(await app.call('history.undo')).toMatchObject({ count: 1, approved: 2 });
  expect(app.run('history.list').slice(0, 2)).toMatchObject([{ approved: 2 }, { approved: 2 }]);
});
