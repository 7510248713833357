import { expect, test } from 'vitest';
import { whoIsAwaited } from '../../../../src-shared/rules/waiting';
import { openTestApp } from '../../../support/app.js';
import { openGitHubApp } from '../../../support/github-app.js';

test('Upcoming goes by day for two weeks, and then by month', async () => {
  const { run } = await openTestApp();
  for (const due of [
    '2027-03-10',
    '2027-03-11',
    '2027-03-24',
    '2027-03-25',
    '2027-03-31',
    '2028-01-01',
    null,
  ])
    run('items.add', { description: 'x', due });
  run('items.add', { kind: 'reminder', description: 'y', due: '2027-03-11T09:00' });
  const { sections, rows } = run('upcoming.list');
  expect(sections.map(({ name, count }) => `${name} ${count}`)).toEqual([
    '2027-03-11 2',
    '2027-03-24 1',
    '2027-03 2',
    '2028-01 1',
  ]);
  expect(rows).toHaveLength(6);

  run('items.snooze', { ids: ['TODO-1', 'TODO-3'], until: '2027-03-12' });
  expect(run('upcoming.list').sections[1]).toEqual({ name: '2027-03-12', count: 1 });
  expect(run('upcoming.list').rows[2].id).toBe('TODO-1');
});

test('moving several items to a day keeps their times', async () => {
  const { run } = await openTestApp();
  const ids = [
    run('items.add', { description: 'x' }).id,
    run('items.add', { kind: 'reminder', description: 'y', due: '2027-03-10T15:30' }).id,
  ];
  expect(run('items.reschedule', { ids, due: '2027-03-12', keepTimes: true })).toMatchObject([
    { due: '2027-03-12' },
    { due: '2027-03-12T15:30' },
  ]);
});

test.each([
  ['[BLOCKED] Waiting on Legal', 'Legal'],
  ['awaiting a quote from the venue team', 'the venue team'],
  ['[BLOCKED] asked @api-owners', '@api-owners'],
  ['waiting for parts', null],
])('“%s” waits on %s', (text, who) => expect(whoIsAwaited(text)).toBe(who));

test('Waiting names who has to act, and since when', async () => {
  const { app, github, paste } = await openGitHubApp();
  const { id } = app.run('items.add', { description: 'Contract' });
  app.advance({ days: 1 });
  app.run('items.update', { id, status: '[BLOCKED] sent' });
  app.advance({ days: 1 });
  app.run('items.update', { id, status: '[BLOCKED] waiting on Legal' });
  github.pull('acme/api#1', { requested: ['owners'], requestedAt: '2027-03-08T15:00:00Z' });
  github.pull('acme/api#2', {
    author: 'writer',
    reviews: [{ by: 'me', state: 'CHANGES_REQUESTED', at: '2027-03-09T15:00:00Z' }],
  });
  github.pull('acme/api#3', { checks: 'failing' });
  for (const number of [1, 2, 3]) await paste(`acme/api#${number}`);
  const waits = app
    .run('waiting.list')
    .rows.map(({ waitingOn, waitingSince }) => `${waitingOn} ${waitingSince.slice(0, 10)}`);
  expect(waits.sort()).toEqual(['@owners 2027-03-08', '@writer 2027-03-09', 'Legal 2027-03-11']);
  expect(app.run('waiting.count')).toBe(3);
});

test('the charts count by local week, and by age', async () => {
  const { run, setNow } = await openTestApp({ now: '2027-03-08T03:00:00Z' });
  for (const description of ['Sunday night', 'Too', 'Mistake']) run('items.add', { description });
  setNow('2027-03-15T15:00:00Z');
  run('items.complete', { ids: ['TODO-1'] });
  run('items.remove', { ids: ['TODO-3'] });
  const { weeks, ages } = run('trends.get');
  expect(weeks.slice(-3)).toEqual([
    { week: '2027-03-01', opened: 2, closed: 0 },
    { week: '2027-03-08', opened: 0, closed: 0 },
    { week: '2027-03-15', opened: 0, closed: 1 },
  ]);
  expect(ages.map(({ count }) => count)).toEqual([0, 1, 0, 0, 0]);
});

test('a day that ends at 3 keeps its items from being overdue, while times still come', async () => {
  const { run, call, get, setNow } = await openTestApp();
  run('settings.update', { dayEndsAt: 3 });
  run('items.add', { description: 'Today', due: '2027-03-10' });
  run('items.add', { description: 'Tomorrow', due: '2027-03-11' });
  run('items.add', { kind: 'reminder', description: 'Night', due: '2027-03-11T00:30' });
  expect(run('today.overdue').total).toBe(0);
  setNow('2027-03-11T06:00:00Z');
  expect(run('today.counts')).toMatchObject({ today: 2, overdue: 1 });
  expect(run('alerts.take', {}, 'system')).toMatchObject([{ title: 'Night' }]);
  expect(get((await call('capture.add', { text: 'plan tomorrow' })).id).due).toBe('2027-03-11');
  run('items.snooze', { ids: ['TODO-1'], until: '2027-03-11' });
  expect(run('today.counts').today).toBe(1);
  setNow('2027-03-11T08:00:00Z');
  expect(run('today.counts')).toMatchObject({ today: 4, overdue: 2 });
});

test('what Trash has deleted still counts as closed in the chart', async () => {
  const { run, call, setNow, store } = await openTestApp();
  run('items.complete', { ids: [run('items.add', { description: 'Ship it' }).id] });
  setNow('2027-04-15T15:00:00Z');
  run('trash.collect', {}, 'system');
  await call('trash.empty');
  expect(store.count('items')).toBe(0);
  expect(run('trends.get').weeks.filter(({ closed }) => closed)).toMatchObject([
    { week: '2027-03-08', closed: 1 },
  ]);
});
