import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { socketPlace } from '../../../../src-main/doors/socket/path';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';

const fixtures = join(import.meta.dirname, '../../../fixtures');

async function setUp({ running = false, ...options } = {}) {
  const app = await openTestApp();
  const shown = [];
  const events = [];
  app.core.onEvent(({ type }) => events.push(type));
  if (running) {
    const server = await serveApp(app.core, { show: (surface) => shown.push(surface) });
    onTestFinished(() => server.close());
  }
  return { app, shown, events, tend: commandLine(app.home, options) };
}

describe.each([false, true])('with the app running: %s', (running) => {
  test('imports by a relative path, lists, completes and undoes', async () => {
    const { app, tend, events } = await setUp({ running, cwd: fixtures });
    const preview = await tend('--json', 'import', 'todo-md');
    expect([preview.code, JSON.parse(preview.stdout).added]).toEqual([3, 5]);
    expect(app.run('todos.list').total).toBe(0);
    expect(await tend.json('import', 'todo-md', '--yes')).toMatchObject({
      format: 'TODO.md',
      added: 5,
      skipped: 0,
      warnings: [],
    });

    expect(await tend.json('today')).toMatchObject([
      { id: 'TODO-1', priority: 'P2', effectivePriority: 'P0', due: '2027-03-09' },
      { id: 'TODO-2', label: 'Fix CI: web#12 Retry uploads', due: null },
    ]);
    expect(await tend.json('done', 'todo-2')).toMatchObject({ done: '2027-03-10', status: 'CI failing' });
    expect(await tend.json('undo')).toMatchObject({
      id: 'TODO-2',
      done: null,
      undone: { action: 'Completed' },
    });
    expect(await tend.json('done', 'TODO-99').catch(String)).toContain(
      'exited with 2: tend: There is no TODO-99',
    );
    expect(events.includes('changed')).toBe(running);
  });

  test('exports JSON by a relative path, for another store to import', async () => {
    const cwd = scratchFolder();
    const { app, tend } = await setUp({ running, cwd });
    app.run('lists.create', { name: 'seeds', title: 'Seeds', items: ['Dill'] });
    expect(await tend.json('export-json', 'all.json')).toMatchObject({ records: 2 });
    const report = await commandLine(scratchFolder(), { cwd }).json('import', 'all.json', '--yes');
    expect(report.counts).toMatchObject({ lists: 1, listItems: 1 });
  });
});

test('a reminder goes from plain words to done, in the order of the locale', async () => {
  const { tend } = await setUp({ env: { LANG: 'en_GB.UTF-8' } });
  expect(await tend.json('add', 'call the dentist 4/9 3pm')).toEqual({
    kind: 'reminder',
    id: 'REM-1',
    title: 'call the dentist',
  });
  expect(await tend.json('snooze', 'REM-1', 'fri')).toMatchObject({
    snoozedUntil: '2027-03-12',
    priority: 'P3',
  });
  await tend.json('done', 'REM-1');
  expect(await tend.json('reminders', '--all')).toMatchObject([
    { status: 'done', dueAt: '2027-09-04T15:00', completedAt: '2027-03-10T15:00:00.000Z' },
  ]);
});

test('edit changes only the named fields, and remove asks first', async () => {
  const { app, tend } = await setUp();
  app.run('items.add', { description: 'Plan', due: '2027-04-01', starred: true, notes: 'kept' });
  expect(await tend.json('edit', 'TODO-1', '--due', 'none', '--status', '[BLOCKED] legal')).toMatchObject({
    due: null,
    blocked: true,
    priority: 'P5',
    starred: true,
    notes: 'kept',
  });
  expect(await tend('remove', 'TODO-1')).toMatchObject({ code: 3, stdout: '' });
  expect(app.get('TODO-1').trashedAt).toBeNull();
  await tend.json('remove', 'TODO-1', '--yes');
  expect(await tend.json('trash')).toMatchObject([{ id: 'TODO-1' }]);
});

test('undoing an add names what is gone, and redo brings it back', async () => {
  const { app, tend } = await setUp();
  app.run('items.add', { description: 'Plan' });
  expect(await tend.json('undo')).toMatchObject({ id: 'TODO-1', title: 'Plan' });
  expect(await tend.json('redo')).toMatchObject({ id: 'TODO-1', description: 'Plan' });
});

test('without the app, long-finished todos are cleaned up first', async () => {
  const { app, tend } = await setUp();
  app.run('items.add', { description: 'Old', done: '2027-01-01' });
  expect(await tend.json('--all')).toEqual([]);
});

test.each([
  [['frobnicate'], 'unknown command'],
  [['today', '--limit', 'x'], 'whole number'],
  [['add', ' '], 'cannot be empty'],
  [['parse', 'pay rent 2027-02-31'], '2027-02-31'],
])('bad input %j exits with 2 and names the cause', async (args, cause) => {
  expect(await commandLine(scratchFolder())(...args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('parse answers every input line and opens no store', async () => {
  const home = join(scratchFolder(), 'unused');
  const input = 'pay rent tomorrow p1\r\n\npay rent 2027-02-31\na\u2028b\nstretch every day';
  const { stdout } = await commandLine(home, { input })('parse', '--json');
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { kind: 'todo', title: 'pay rent', due: '2027-03-11', priority: 'P1', repeats: false, problem: null },
    { title: '', problem: expect.stringContaining('empty') },
    { problem: expect.stringContaining('2027-02-31') },
    { due: null, priority: null },
    { kind: 'reminder', repeats: true },
  ]);
  expect(existsSync(home)).toBe(false);
});

test('text is printed as typed, but cannot drive the terminal', async () => {
  const { app, tend } = await setUp();
  app.run('items.add', { description: 'Vec<String> a || b \u001b[2J\u009b' });
  expect((await tend()).stdout).toBe('TODO-1  P3  Vec<String> a || b \uFFFD[2J\uFFFD\n');
});

test('long output arrives whole, and a reader may leave early', async () => {
  const { app, tend } = await setUp();
  for (let n = 0; n < 60; n++) app.run('items.add', { description: 'long '.repeat(1900) });
  expect(await tend.json('todos')).toHaveLength(60);
  const child = tend.start('todos');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('a request that the app never answers is not run a second time', async () => {
  const { app, tend } = await setUp();
  const dying = createServer((socket) => socket.once('data', () => socket.destroy()));
  await once(dying.listen(socketPlace(app.home).path), 'listening');
  onTestFinished(() => dying.close());
  expect(await tend('add', 'once')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('before it answered'),
  });
  expect(app.run('todos.list').total).toBe(0);
});

test('show asks the running app', async () => {
  const { tend, shown } = await setUp({ running: true });
  await tend.json('show', 'add');
  expect(shown).toEqual(['add']);
});

test.runIf(process.platform === 'linux')('app says when there is no display', async () => {
  const tend = commandLine(scratchFolder(), { env: { DISPLAY: '', WAYLAND_DISPLAY: '' } });
  expect(await tend('app')).toMatchObject({ code: 1, stderr: expect.stringContaining('no display') });
});

test('parse and add name the time words that they could not read, and still succeed', async () => {
  const tend = commandLine(scratchFolder());
  const text = 'call Jo Tuesday or Wednesday';
  for (const command of ['parse', 'add']) {
    const { code, stdout } = await tend(command, text, '--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { title: text, unread: ['Tuesday or Wednesday'] }]);
    expect((await tend(command, text)).stdout).toContain('could not read “Tuesday or Wednesday”');
  }
});
