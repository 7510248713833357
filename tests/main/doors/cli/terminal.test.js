import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../../scripts/lib/project.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';
import { openGitHubApp } from '../../../support/github-app.js';
import { connectAssistant } from '../../../support/mcp.js';

async function setUp() {
  const { app, github, paste } = await openGitHubApp();
  onTestFinished((await serveApp(app.core)).close);
  const env = { PATH: app.home + delimiter + process.env.PATH };
  const add = (description, fields) => app.run('items.add', { description, ...fields });
  return { app, github, paste, add, tend: commandLine(app.home, { env }) };
}

async function assistantOn({ home }) {
  const args = [join(root, 'scripts', 'tend.cjs')];
  const assistant = await connectAssistant({
    command: process.execPath,
    args,
    env: { ...process.env, TEND_HOME: home },
  });
  onTestFinished(assistant.close);
  return assistant;
}

test('a number stands for an id only when one record can be meant', async () => {
  const { app, add, tend } = await setUp();
  add('One');
  add('Two');
  app.run('items.add', { kind: 'reminder', description: 'Call' });
  const doubt = await tend('done', '2', '1');
  expect(doubt).toMatchObject({ code: 3, stderr: 'tend: Which 1? TODO-1 “One”; REM-1 “Call”.\n' });
  expect(app.get('TODO-2').done).toBeNull();
  expect(await tend.json('done', '2')).toMatchObject({ id: 'TODO-2', done: '2027-03-10' });
  expect(await tend.json('plan', '1', 'someday')).toMatchObject({ id: 'TODO-1' });
  expect(await tend.json('dismiss', '1')).toMatchObject({ id: 'REM-1' });
  expect((await tend('done', '9')).code).toBe(2);
});

test('a pull request names its todo, but never closes the workstream around it', async () => {
  const { app, add, tend } = await setUp();
  for (const ref of ['acme/api#12', 'acme/web#5', 'other/web#5']) add(`${ref} Fix`, { type: 'PR' });
  add('Billing', { type: 'Workstream', work: { goal: '', issue: null, pulls: [{ ref: 'acme/api#7' }] } });
  expect((await tend.json('get', 'API#12')).id).toBe('TODO-1');
  expect(await tend('done', 'web#5')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/TODO-2.*TODO-3/),
  });
  expect((await tend.json('get', 'other/web#5')).id).toBe('TODO-3');
  expect((await tend.json('get', 'api#7')).id).toBe('TODO-4');
  expect((await tend('done', 'api#7')).code).toBe(3);
  expect(app.get('TODO-4').done).toBeNull();
});

test('notes are appended, and steps are ticked by number or by words', async () => {
  const { app, add, tend } = await setUp();
  add('Ship', { notes: 'First\n', checklist: [{ title: 'Write tests' }, { title: 'Write docs' }] });
  await tend.json('note', '1', 'Then', 'this');
  expect((await tend('tick', '1', 'write')).code).toBe(3);
  await tend.json('tick', '1', 'docs');
  expect(app.get('TODO-1')).toMatchObject({
    notes: 'First\n\nThen this',
    checklist: [{ done: false }, { done: true }],
  });
  await tend.json('untick', '1', '2');
  expect(app.get('TODO-1').checklist[1].done).toBe(false);
});

test('filters apply before the limit', async () => {
  const { add, tend } = await setUp();
  add('Plain', { priority: 'P0', labels: ['hiring'] });
  add('Other', { priority: 'P0', type: 'Process' });
  add('Both', { priority: 'P4', type: 'Process', labels: ['hiring'] });
  const rows = await tend.json('todos', '--type', 'process', '--label', 'Hiring', '--limit', '1');
  expect(rows).toMatchObject([{ id: 'TODO-3' }]);
});

test('approve --all leaves what is not preselected', async () => {
  const { app, add, tend } = await setUp();
  add('Plain');
  add('Starred', { starred: true });
  const { use } = await assistantOn(app);
  await use('propose', {
    changes: ['TODO-1', 'TODO-2'].map((target) => ({ verb: 'complete_todo', target, reason: 'Shipped' })),
  });
  expect((await tend('approve')).code).toBe(2);
  expect(await tend.json('approve', '--all')).toMatchObject([{ id: 'TODO-1' }]);
  expect(await tend.json('approve', '--all')).toEqual([]);
  expect(await tend.json('approve', '2')).toMatchObject([{ id: 'TODO-2' }]);
});

test('approve --all leaves a row that was unticked in Approvals, and an approval counts its proposals', async () => {
  const { app, add, tend } = await setUp();
  add('Wanted');
  add('Unticked');
  const { use } = await assistantOn(app);
  await use('propose', {
    changes: ['TODO-1', 'TODO-2'].map((target) => ({ verb: 'complete_todo', target, reason: 'Shipped' })),
  });
  await app.call('proposals.tick', { ids: ['TODO-2'], ticked: false });
  expect((await tend('approve', '--all')).stdout).toContain('Left 1 proposal unticked');
  expect(app.get('TODO-2').done).toBeNull();
  expect(await app.call('history.undo')).toMatchObject({ action: 'Approved', approved: 1 });
});

test.runIf(process.platform === 'linux')('open hands the link to the system’s opener', async () => {
  const { app, add, tend } = await setUp();
  const url = 'https://docs.example/a?b=1&c=2';
  add('Read', { links: [url] });
  add('Think');
  writeFileSync(join(app.home, 'xdg-open'), '#!/bin/sh\nprintf %s "$1" > "$0.out"\n', { mode: 0o755 });
  expect(await tend.json('open', '1')).toEqual({ id: 'TODO-1', url });
  await expect.poll(() => readFileSync(join(app.home, 'xdg-open.out'), 'utf8')).toBe(url);
  expect(await tend('open', '2')).toMatchObject({ code: 1, stderr: 'tend: TODO-2 has no web link.\n' });
});

test('the command line and an assistant get the same brief', async () => {
  const { app, github, paste, tend } = await setUp();
  await paste(github.issue('acme/api#9', { body: 'It is slow.' }).url);
  const brief = await tend.json('brief', 'api#9');
  expect(brief).toEqual({ id: 'TODO-1', text: expect.stringContaining('> It is slow.') });
  const { use } = await assistantOn(app);
  expect((await use('get_brief', { id: 'TODO-1' })).data).toEqual(brief);
});
