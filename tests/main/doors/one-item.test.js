import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';
import { openTestApp } from '../../support/app.js';
import { commandLine } from '../../support/cli.js';
import { connectAssistant } from '../../support/mcp.js';

async function withReminder() {
  const app = await openTestApp();
  app.run('items.add', { kind: 'reminder', description: 'Call Sam', notes: 'The lease', due: '2027-04-01' });
  return app;
}

test('the command line plans, groups and parks a reminder, and keeps its field names', async () => {
  const tend = commandLine((await withReminder()).home);
  await tend.json('plan', '1', 'someday');
  await tend.json('group', 'REM-1', '--new', 'Move house');
  await tend.json('edit', 'REM-1', '--star', '--status', 'Rang once', '--wait', 'acme/sdk#55 merges');
  expect(await tend.json('get', 'REM-1')).toMatchObject({
    ...{ title: 'Call Sam', detail: 'The lease', dueAt: '2027-04-01', status: 'open', priority: 'P3' },
    ...{ todoId: null, completedAt: null, statusText: 'Rang once', starred: true, planned: 'someday' },
    workstreamUid: expect.any(String),
    wait: { on: expect.stringContaining('55') },
  });
});

test('the old id still works after a change of kind', async () => {
  const tend = commandLine((await withReminder()).home);
  expect(await tend.json('edit', 'REM-1', '--kind', 'todo')).toMatchObject({ id: 'TODO-1', status: '' });
  expect(await tend.json('get', '1')).toMatchObject({ id: 'TODO-1' });
  expect(await tend.json('dismiss', 'REM-1')).toMatchObject({ id: 'TODO-1', dismissed: true });
  expect(await tend.json('edit', 'TODO-1', '--kind', 'reminder')).toMatchObject({
    id: 'REM-1',
    status: 'dismissed',
  });
});

test('an assistant can do the same', async () => {
  const env = { ...process.env, TEND_HOME: (await withReminder()).home, TEND_NOW: '2027-03-10T15:00:00Z' };
  const args = [join(root, 'scripts', 'tend.cjs')];
  const { use, close } = await connectAssistant({ command: process.execPath, args, env });
  onTestFinished(close);
  const update = async (fields) => (await use('update_todo', { id: 'REM-1', ...fields })).data.todo;
  expect(await update({ planned: 'someday' })).toMatchObject({
    planned: 'someday',
    status: 'open',
    priority: null,
  });
  expect((await use('group_todos', { ids: ['REM-1'], under: { title: 'Move' } })).data.ids).toEqual([
    'REM-1',
  ]);
  expect(await update({ kind: 'todo' })).toMatchObject({ id: 'TODO-2', kind: 'todo' });
  expect((await use('get_reminder', { id: 'REM-1' })).data.reminder).toMatchObject({
    id: 'TODO-2',
    detail: 'The lease',
  });
  expect((await use('dismiss_todo', { id: 'REM-1' })).data.todo).toMatchObject({ dismissed: true });
});
