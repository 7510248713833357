import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';

test('a new day keeps the time and a new time keeps the day, but a written-out date is exact', async () => {
  const app = await openTestApp();
  app.run('items.add', { description: 'Send the deck', due: '2027-03-12T15:00' });
  const tend = commandLine(app.home);
  const edit = async (words) => (await tend.json('edit', 'TODO-1', '--due', words)).due;
  expect(await edit('monday')).toBe('2027-03-15T15:00');
  expect(await edit('9am')).toBe('2027-03-15T09:00');
  expect(await edit('2027-03-16')).toBe('2027-03-16');
});

test('answering the sweep with a new day keeps the time', async () => {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Pay the plumber', due: '2027-03-01T15:00' });
  await app.call('sweep.run');
  expect((await commandLine(app.home).json('answer', 'REM-1', 'monday')).dueAt).toBe('2027-03-15T15:00');
});
