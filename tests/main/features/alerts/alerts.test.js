import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

const take = (app) => app.run('alerts.take', {}, 'system');

test('a timed reminder alerts once, also across a restart, and again after a snooze', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { kind: 'reminder', description: 'Call', due: '2027-03-10T10:30' });
  app.run('items.add', { description: 'Due today is not overdue', due: '2027-03-10' });
  expect(take(app)).toEqual([]);
  app.advance({ minutes: 30 });
  expect(take(app)).toMatchObject([{ title: 'Call', item: { id } }]);
  expect(take(await openTestApp({ home: app.home, now: '2027-03-10T16:00:00Z' }))).toEqual([]);

  app.run('items.snooze', { ids: [id], until: '2027-03-10T11:00' });
  expect(take(app)).toEqual([]);
  app.advance({ minutes: 30 });
  expect(take(app)).toHaveLength(1);
});

test('"in 30 minutes", typed just before the clocks go back, alerts in 30 minutes', async () => {
  const app = await openTestApp({ now: '2027-11-07T01:10:00-04:00' });
  await app.call('capture.add', { text: 'stir the pot in 25 minutes' });
  app.advance({ minutes: 30 });
  await app.call('capture.add', { text: 'take it out in 30 minutes' });
  expect(take(app)).toMatchObject([{ title: 'stir the pot' }]);
  for (let minute = 1; minute < 30; minute++) {
    app.advance({ minutes: 1 });
    expect(take(app)).toEqual([]);
  }
  app.advance({ minutes: 1 });
  expect(take(app)).toMatchObject([{ title: 'take it out' }]);
});

test('after three days asleep there is one grouped notification', async () => {
  const app = await openTestApp();
  for (const day of [10, 11, 11, 12])
    app.run('items.add', { description: `For the ${day}th`, due: `2027-03-${day}` });
  app.advance({ days: 3 });
  expect(take(app)).toMatchObject([{ title: '4 items overdue', item: null }]);
  expect(take(app)).toEqual([]);
});

test('quiet hours hold a notification until they end', async () => {
  const app = await openTestApp({ now: '2027-03-11T04:00:00Z' });
  app.run('settings.update', { quietHours: { from: '22:00', to: '08:00' } });
  app.run('items.add', { kind: 'reminder', description: 'Late', due: '2027-03-10T22:30' });
  expect(take(app)).toEqual([]);
  app.setNow('2027-03-11T13:00:00Z');
  expect(take(app)).toHaveLength(1);
});

test('02:30 on the night that has no 02:30 fires once, and is 02:30 afterwards', async () => {
  const app = await openTestApp({ now: '2027-03-14T06:00:00Z' });
  const { id } = app.run('items.add', {
    kind: 'reminder',
    description: 'Batch',
    repeat: { rule: 'FREQ=DAILY', start: '2027-03-14T02:30' },
  });
  const fired = [];
  for (let step = 0; step < 12; step++) {
    app.advance({ minutes: 15 });
    if (take(app).length > 0) fired.push(app.core.clock().local);
  }
  expect(fired).toEqual(['2027-03-14T03:00']);
  expect(app.run('items.complete', { ids: [id] })[0].due).toBe('2027-03-15T02:30');
});

test('an alert that was not shown comes again, unless its item was finished, snoozed or moved', async () => {
  const app = await openTestApp();
  const fallDue = (title) => {
    const { id } = app.run('items.add', { kind: 'reminder', description: title, due: '2027-03-10T09:00' });
    return { id, alerts: take(app) };
  };
  const putBack = (...due) =>
    app.run('alerts.putBack', { alerts: due.flatMap(({ alerts }) => alerts) }, 'system');
  const [kept, done, snoozed, moved] = ['Kept', 'Done', 'Snoozed', 'Moved'].map(fallDue);
  putBack(kept, done, snoozed, moved);
  app.run('items.complete', { ids: [done.id] });
  app.run('items.snooze', { ids: [snoozed.id], until: '2027-03-10T11:00' });
  app.run('items.update', { id: moved.id, due: '2027-03-11T09:00' });

  expect(take(await openTestApp({ home: app.home }))).toEqual(kept.alerts);
  expect(take(app)).toEqual([]);

  putBack(...['A', 'B', 'C', 'D'].map(fallDue));
  expect(take(app)).toEqual([
    { title: 'Some notifications could not be shown earlier', body: 'B\nC\nD', item: null },
  ]);
});

test('three alerts of different kinds become one, which names an awaited todo by its title', async () => {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Call', due: '2027-03-10T10:30' });
  app.run('items.add', { kind: 'reminder', description: 'Pay', due: '2027-03-10T10:30' });
  const { id } = app.run('items.add', { description: 'Ship it' });
  app.run('items.add', { description: 'Announce', wait: { event: 'done', on: id } });
  app.run('items.complete', { ids: [id] });
  app.advance({ minutes: 30 });
  const [{ body }, ...others] = take(app);
  expect(others).toEqual([]);
  expect(body.split('\n').toSorted()).toEqual([
    'Announce · Ready: “Ship it” is done',
    'Call · Due at 10:30',
    'Pay · Due at 10:30',
  ]);
});
