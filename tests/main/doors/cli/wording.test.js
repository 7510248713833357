import { expect, test } from 'vitest';
import { openTestApp } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { addWorkstream } from '../../../support/workstreams.js';

async function open(options) {
  const app = await openTestApp(options);
  const tend = commandLine(app.home);
  return { app, tend, say: async (...args) => (await tend(...args)).stdout };
}

test('a workstream shows its goal, what was dropped, and that it is closed', async () => {
  const { app, say } = await open();
  addWorkstream(app, 'Kitchen', ['Tiles', 'Grout']);
  app.run('items.dismiss', { ids: ['TODO-2'] });
  app.run('items.complete', { ids: ['TODO-3', 'TODO-1'] });
  expect(await say('get', 'TODO-1')).toContain('Goal: Cook again');
  expect(await say('workstreams', 'TODO-1')).toMatch(/Done:\n.*Grout.*\n\nDropped:\n.*Tiles/);
  expect(await say('add', 'Paint', '--in', 'TODO-1')).toContain('in Kitchen, which is closed');
});

test('a wait has the other item’s title in the text, and not in JSON', async () => {
  const { app, tend, say } = await open();
  for (const description of ['Sign $& seal', 'Announce']) app.run('items.add', { description });
  const line = 'Waits until TODO-1 “Sign $& seal” is done';
  expect(await say('when', 'TODO-2', 'after', 'TODO-1')).toContain(line);
  for (const text of await Promise.all([say('todos'), say('waiting'), say('next', 'TODO-2')]))
    expect(text).toContain(line);
  expect(JSON.stringify(await tend.json('get', 'TODO-2'))).not.toMatch(/seal|asides/);
});

test('lines say what is true today', async () => {
  const { app, tend, say } = await open({ now: '2027-03-01T15:00:00Z' });
  await app.call('capture.add', { text: 'water plants every day', kind: 'todo' });
  app.run('items.add', { description: 'Contract', status: 'waiting on Legal' });
  app.run('items.snooze', { ids: ['TODO-2'], until: '2027-03-05' });
  const today = await say('today');
  expect(today).toMatch(/for 7 working days(?! \()/);
  expect(today).not.toContain('snoozed');
  expect(await say('sort-out', 'TODO-1', 'drop')).toMatch(/^Skipped a turn of TODO-1/);
  expect((await tend('sort-out', 'TODO-2', 'drop')).code).toBe(2);
});
