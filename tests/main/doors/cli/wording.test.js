import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app.js';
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

test('a number that no item has is named as one', async () => {
  const { tend } = await open();
  expect((await tend('done', '99')).stderr).toContain('There is no TODO-99 or REM-99.');
  expect((await tend('approve', '99')).stderr).toContain('No proposal matches 99.');
  expect((await tend('done', 'api#99')).stderr).toContain('No todo tracks api#99.');
});

test.each([[['folder', 'choose']], [['export']]])('%j says when it has made the folder', async (command) => {
  const { say } = await open();
  const path = join(scratchFolder(), 'ntoes');
  expect(await say(...command, path)).toContain(`There was no folder ${path}, so Tend made it.`);
  expect(await say(...command, path)).not.toContain('made it');
});

test('a preview that finds nothing new does not ask for --yes', async () => {
  const { tend } = await open();
  const path = join(scratchFolder(), 'list.md');
  writeFileSync(path, '- [ ] Buy milk\n');
  for (const added of [1, 0]) expect(await tend.json('import', path, '--yes')).toMatchObject({ added });
  const { code, stderr } = await tend('import', path);
  expect([code, stderr.includes('--yes'), stderr.includes('no new item')]).toEqual([3, false, true]);
});
