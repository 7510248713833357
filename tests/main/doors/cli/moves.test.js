import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { connectAssistant } from '../../../support/mcp.js';

/** TODO-1 can merge, and TODO-2 waits for bo. */
async function setUp() {
  const { app, github, paste } = await openGitHubApp();
  onTestFinished((await serveApp(app.core)).close);
  github.pull('acme/api#1', {
    title: 'Drop it',
    reviews: [{ by: 'ana', state: 'APPROVED', at: '2027-03-10T12:00:00Z' }],
  });
  github.pull('acme/api#2', { title: 'Add it', requested: ['bo'], requestedAt: '2027-03-08T15:00:00Z' });
  for (const number of [1, 2]) await paste(`acme/api#${number}`);
  return { app, github, tend: commandLine(app.home) };
}

const WAIT = {
  id: 'TODO-2',
  label: 'Get reviews: api#2 Add it',
  who: '@bo',
  since: '2027-03-08T15:00:00.000Z',
  why: 'Waiting for a review from bo',
};

test('the command line says whose move it is, and marks one as seen', async () => {
  const { tend } = await setUp();
  expect(await tend.json('todos')).toMatchObject([
    { move: 'mine', why: 'Approved by ana, CI passing' },
    { move: 'theirs', why: WAIT.why },
  ]);
  expect((await tend('today')).stdout).toContain('your move: Approved by ana, CI passing (3 hours)');
  expect(await tend.json('waiting')).toMatchObject([WAIT]);
  expect(await tend.json('seen', 'todo-1')).toMatchObject({ id: 'TODO-1', move: null });
});

test('today starts with the todo that is Now, which is no row of its JSON', async () => {
  const { app, tend } = await setUp();
  app.run('work.makeNow', { id: 'TODO-2' });
  await tend.json('now', '--left-off', 'the burst test');
  expect((await tend('today')).stdout).toMatch(
    /^Now: TODO-2 Get reviews: api#2 Add it\nLeft off: the burst test\n\nTODO-1 /,
  );
  expect(await tend.json('today')).toMatchObject([{ id: 'TODO-1' }]);
});

test('next runs only with --yes, and only on the commit that Tend had shown', async () => {
  const { app, github, tend } = await setUp();
  expect(await tend.json('next', 'TODO-1')).toEqual({ id: 'TODO-1', text: 'Merge it', action: 'merge' });
  expect(await tend('next', 'TODO-1', '--run')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('Merge commit'),
  });
  github.pull('acme/api#1', { head: 'b'.repeat(40) });
  expect(await tend('next', 'TODO-1', '--run', '--yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('new commit'),
  });
  expect(github.pull('acme/api#1').state).toBe('open');

  await tend.json('next', 'TODO-1', '--run', '--yes');
  expect(app.get('TODO-1').status).toBe('Merged');
  expect((await tend('next', 'TODO-1', '--run', '--yes')).code).toBe(1);
  await tend.json('next', 'TODO-2', '--run', '--yes', '--reviewer', 'cy');
  expect(github.pull('acme/api#2').requested).toEqual(['bo', 'cy']);
});

test('an assistant gets the same answers, and cannot write to GitHub', async () => {
  const { app, github } = await setUp();
  const { use, close } = await connectAssistant({
    command: process.execPath,
    args: [join(root, 'scripts', 'tend.cjs')],
    env: { ...process.env, TEND_HOME: app.home },
  });
  onTestFinished(close);
  expect((await use('get_today', {})).data.items).toMatchObject([
    { move: 'mine', why: 'Approved by ana, CI passing' },
  ]);
  expect((await use('get_waiting', {})).data.items).toMatchObject([WAIT]);
  expect((await use('mark_seen', { id: 'TODO-1' })).data.todo.move).toBeNull();
  const { url, head: headOid } = github.pull('acme/api#1');
  await expect(
    app.call('github.perform', { id: 'TODO-1', url, kind: 'merge', headOid }, 'agent'),
  ).rejects.toMatchObject({ code: 'forbidden' });
});

test('a long wait is in the weekly review at both doors, and either can mark it as chased', async () => {
  const { app, tend } = await setUp();
  app.advance({ days: 5 });
  const steps = [{ name: 'waits', total: 1, rows: [{ id: 'TODO-2', move: 'mine' }] }];
  expect(await tend.json('week')).toMatchObject({ steps, days: [] });
  expect((await tend.json('chased', 'TODO-2')).move).toBe('theirs');

  const { use, close } = await connectAssistant({
    command: process.execPath,
    args: [join(root, 'scripts', 'tend.cjs')],
    env: { ...process.env, TEND_HOME: app.home },
  });
  onTestFinished(close);
  app.advance({ days: 7 });
  expect((await use('get_weekly_review', {})).data).toMatchObject({ steps });
  expect((await use('mark_chased', { id: 'TODO-2' })).data.todo.move).toBe('theirs');
  expect((await use('get_standup', {})).data.blocked).toMatchObject([{ id: 'TODO-2' }]);
});
