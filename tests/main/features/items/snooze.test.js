import { describe, expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

describe.each(['todo', 'reminder'])('for a %s', (kind) => {
  async function snoozedUntilMonday() {
    const app = await openTestApp();
    const ids = [app.run('items.add', { kind, description: 'Call', due: '2027-03-11' }).id];
    app.run('items.snooze', { ids, until: '2027-03-15' });
    return { ...app, ids };
  }

  test('a snooze past the due date is listed on the day that it ends', async () => {
    const { run } = await snoozedUntilMonday();
    expect(run('upcoming.list').sections).toEqual([{ name: '2027-03-15', count: 1 }]);
  });

  test('a new date ends a snooze that would hide it, and no other', async () => {
    const { run, ids } = await snoozedUntilMonday();
    expect(run('items.reschedule', { ids, due: '2027-03-20' })[0].snoozedUntil).toBe('2027-03-15');
    run('items.reschedule', { ids, due: '2027-03-10' });
    expect(run('today.list').rows.map(({ id }) => id)).toEqual(ids);
  });
});

test('in the hour that autumn shows twice, a time fires when it was meant to', async () => {
  const { run, call, advance } = await openTestApp({ now: '2027-11-07T05:40:00Z' });
  const fired = () => run('alerts.take', {}, 'system').map(({ title }) => title);
  run('items.add', { kind: 'reminder', description: 'In 10 minutes', due: '2027-11-07T01:50' });
  await call('capture.add', { text: 'Drain the pasta in 30 minutes' });
  const { id } = run('items.add', {
    kind: 'reminder',
    description: 'Snoozed for an hour',
    due: '2027-11-07T00:30',
  });
  run('items.snooze', { ids: [id], until: '2027-11-07T01:40' });
  expect(run('today.list', { grouped: true }).sections).toMatchObject([{ name: 'Today', count: 2 }]);
  expect(run('today.overdue').total).toBe(0);
  const byStep = [0, 10, 19, 1, 30].map((minutes) => (advance({ minutes }), fired()));
  expect(byStep).toEqual([[], ['In 10 minutes'], [], ['Drain the pasta'], ['Snoozed for an hour']]);
});
