import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

const id = 'TODO-1';
const inToday = (app) => app.run('today.list').rows.map((row) => row.id);

/** The wait begins on Wednesday 10 March, on a todo that is a month old. */
async function waitingOnLegal() {
  const app = await openTestApp({ now: '2027-02-10T15:00:00Z' });
  app.run('items.add', { kind: 'todo', description: 'Data agreement', priority: 'P3' });
  app.setNow('2027-03-10T15:00:00Z');
  app.run('items.update', { id, status: 'waiting on Legal' });
  return app;
}

test('a wait comes back on the fifth working day of the user’s zone, whatever else was edited', async () => {
  const app = await waitingOnLegal();
  app.advance({ days: 2 });
  app.run('items.update', {
    id,
    notes: 'v2',
    description: 'The agreement',
    status: '[BLOCKED] waiting on Legal still',
  });
  app.setNow('2027-03-17T03:00:00Z');
  expect([app.get(id).move, inToday(app)]).toEqual(['theirs', []]);

  app.setNow('2027-03-17T05:00:00Z');
  const chase = { move: 'mine', why: 'Legal has had it for 5 working days', ownPriority: 'P3' };
  expect(app.run('today.list').rows).toMatchObject([chase]);
  expect(app.run('waiting.list').rows).toMatchObject([
    { ...chase, waitingSince: '2027-03-10T15:00:00.000Z' },
  ]);
});

test.each(['moves.markChased', 'moves.markSeen'])(
  '%s starts another five, and can be undone',
  async (command) => {
    const app = await waitingOnLegal();
    app.advance({ days: 7 });
    app.run(command, { ids: [id] });
    expect(inToday(app)).toEqual([]);
    await app.call('history.undo');
    expect(inToday(app)).toEqual([id]);
    await app.call('history.redo');
    app.advance({ days: 6 });
    expect(inToday(app)).toEqual([]);
    app.advance({ days: 1 });
    expect(app.get(id).why).toBe('Legal has had it for 10 working days');
  },
);

test('passing the wait to someone else starts it again, and a later plan puts the chase off', async () => {
  const app = await waitingOnLegal();
  app.advance({ days: 7 });
  app.run('items.update', { id, status: 'waiting on Finance' });
  expect(app.get(id).move).toBe('theirs');
  app.advance({ days: 7 });
  app.run('items.plan', { ids: [id], planned: '2027-03-25' });
  expect(app.get(id).move).toBe('theirs');
  app.advance({ days: 1 });
  expect(app.get(id).why).toBe('Finance has had it for 6 working days');
});

test('a chase notifies once on its day, and an older one not at all', async () => {
  const [app, late] = [await waitingOnLegal(), await waitingOnLegal()];
  app.advance({ days: 7 });
  expect(await app.call('alerts.take', {}, 'system')).toMatchObject([
    { title: 'Data agreement', body: 'Chase: Legal has had it for 5 working days' },
  ]);
  expect(await app.call('alerts.take', {}, 'system')).toEqual([]);
  late.advance({ days: 30 });
  expect([await late.call('alerts.take', {}, 'system'), inToday(late)]).toEqual([[], [id]]);
});

test('a wait for another item is never chased', async () => {
  const app = await waitingOnLegal();
  app.run('items.add', { kind: 'todo', description: 'Announce it', wait: { event: 'done', on: id } });
  app.advance({ days: 30 });
  expect(inToday(app)).toEqual([id]);
  expect(() => app.run('moves.markChased', { ids: ['TODO-2'] })).toThrow('nobody to chase');
});

test('to keep waiting gives five more quiet working days', async () => {
  const app = await waitingOnLegal();
  app.setNow('2027-03-19T15:00:00Z');
  app.run('waits.keep', { id });
  app.setNow('2027-03-25T15:00:00Z');
  expect(inToday(app)).toEqual([]);
  app.setNow('2027-03-26T15:00:00Z');
  expect(inToday(app)).toEqual([id]);
});
