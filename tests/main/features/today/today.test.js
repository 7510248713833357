import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app';

test.each([
  ['todo', true],
  ['todo', false],
  ['reminder', true],
  ['reminder', false],
])('an unsnoozed P0 or P1 %s is in Today (grouped: %s)', async (kind, grouped) => {
  const { run } = await openTestApp();
  for (const priority of ['P1', 'P0', 'P2', null])
    run('items.add', { kind, description: `${priority}`, priority });
  run('items.add', { kind, description: 'Due today', priority: 'P0', due: '2027-03-10' });
  run('items.add', { kind, description: 'Next month', priority: 'P0', due: '2027-04-10' });
  const { id } = run('items.add', { kind, description: 'Snoozed', priority: 'P0' });
  run('items.snooze', { ids: [id], until: '2027-03-11' });
  expect(run('today.list', { grouped }).rows.map(({ title }) => title)).toEqual([
    'Due today',
    'Next month',
    'P0',
    'P1',
  ]);
  expect(run('today.counts').today).toBe(4);
});
