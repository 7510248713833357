import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { openWithFolder } from '../../../support/folder.js';
import { connectAssistant } from '../../../support/mcp.js';

test('tend plan sets and removes a plan, which rows show and the export keeps', async () => {
  const tend = commandLine(scratchFolder());
  const { id } = await tend.json('add', 'learn Zig someday');
  expect(await tend.json('someday')).toMatchObject([{ id, planned: 'someday' }]);
  expect(await tend.json('plan', id, 'none')).toMatchObject({ id, planned: null });
  expect(await tend('plan', id, 'fri', '3pm')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/one day/),
  });
  await tend.json('plan', id, 'today');
  expect(await tend.json('today')).toMatchObject([{ id, planned: '2027-03-10', due: null }]);

  const path = join(scratchFolder(), 'tend.json');
  await tend.json('export-json', path);
  const other = await openTestApp();
  await other.call('import.run', { path });
  expect(other.get(id).planned).toBe('2027-03-10');
});

test('an assistant plans a todo and sees it in Today', async () => {
  const env = { ...process.env, TEND_HOME: scratchFolder(), TEND_NOW: '2027-03-10T15:00:00Z' };
  const { use, close } = await connectAssistant({
    command: process.execPath,
    args: [join(root, 'scripts', 'tend.cjs')],
    env,
  });
  onTestFinished(close);
  await use('add_todo', { description: 'Write', planned: '2027-03-09' });
  expect((await use('get_today', {})).text).toContain('planned 2027-03-09');
});

test('a plan survives an edit of TODO.md, and a stale buffer saved over it', async () => {
  const { add, get, run, read, write, edit, follow, sync } = await openWithFolder();
  const id = add('Write the report');
  await follow();
  const stale = read();
  run('items.plan', { ids: [id], planned: 'someday' });
  edit('TODO.md', 'the report', 'the long report');
  await sync();
  expect(get(id)).toMatchObject({ title: 'Write the long report', planned: 'someday' });
  write('TODO.md', stale);
  await sync();
  expect(get(id).planned).toBe('someday');
});
