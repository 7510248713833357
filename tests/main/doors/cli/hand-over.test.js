import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../../../package.json';
import { runInApp } from '../../../../src-main/doors/cli/run-in-app';
import { socketPlace } from '../../../../src-main/doors/socket/path';
import { serveSocket } from '../../../../src-main/doors/socket/server';
import { dateLocale } from '../../../../src-shared/time/date-words';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';

const LINES = [
  'add call Zoë 3/4 3pm',
  'add write the report today p1 #docs',
  'add renew the domain every month',
  'today',
  '--json',
  'search report',
  'note 1 ambiguous',
  'note TODO-1 \u001b[2J🙂',
  'get TODO-1',
  'snooze TODO-1 tomorrow 9am',
  'waiting',
  'upcoming --limit 1',
  'done TODO-1',
  'standup',
  'log',
  'undo',
  'list add Groceries',
  'parse',
  'import plan.md',
  'import plan.md --yes',
  'do acme/api#1 has been merged',
  'sync connect somewhere',
  'get TODO-99',
  'tody',
  'edit --help',
];

test(
  'output, errors and exit codes are the same with and without the app',
  { timeout: 180_000 },
  async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'plan.md'), '- [ ] book the room\n');
    const [running, stopped] = [await openTestApp(), await openTestApp()];
    onTestFinished((await serveApp(running.core)).close);
    const options = { cwd, input: 'milk\neggs\n' };
    const codes = new Set();
    for (const line of LINES) {
      const [withApp, without] = await Promise.all(
        [running, stopped].map(({ home }) => commandLine(home, options)(...line.split(' '))),
      );
      expect(withApp, line).toEqual(without);
      codes.add(withApp.code);
    }
    expect([...codes]).toEqual(expect.arrayContaining([0, 2, 3]));
  },
);

async function handOver(app, args, more = {}) {
  const messages = [];
  const line = {
    version,
    args,
    folder: app.home,
    env: {},
    terminals: { stdout: null, stderr: null },
    ...more,
  };
  await runInApp(app.core, line, (message) => messages.push(message));
  return messages;
}

test('commands that run at once keep their own locale and options, and the app keeps its own', async () => {
  const app = await openTestApp();
  const own = dateLocale();
  const heard = new Set();
  app.core.onEvent(() => heard.add(dateLocale()));
  const parse = (LANG, ...more) => handOver(app, ['parse', 'call Ana tomorrow 3pm', ...more], { env: { LANG } });
  const [us, gb, json] = await Promise.all([
    parse('en_US'),
    parse('en_GB'),
    parse('en_GB', '--json'),
    handOver(app, ['add', 'write the report'], { env: { LANG: 'en_AU' } }),
  ]);
  expect(us[0].text).toMatch(/Mar 11, 2027, 3:00\sPM/);
  expect(gb[0].text).toContain('11 Mar 2027, 15:00');
  expect(JSON.parse(json[0].text).due).toBe('2027-03-11T15:00');
  expect([...heard, dateLocale()]).toEqual([own, own]);
});

test.each([
  ['mcp', 'process'],
  ['app', 'process'],
  ['parse', 'process'],
  ['calendar add', 'process'],
  ['sync connect somewhere', 'process'],
  ['phone connect', 'process'],
  ['list add Groceries', 'input'],
])('“%s” asks for the caller’s %s before it does anything', async (line, needs) => {
  expect(await handOver(await openTestApp(), line.split(' '))).toEqual([{ needs }]);
});

test('the app runs nothing for a client of another version', async () => {
  const app = await openTestApp();
  expect(await handOver(app, ['add', 'write it'], { version: '0.0.1' })).toEqual([{ needs: 'process' }]);
  expect(app.run('todos.list').total).toBe(0);
});

test('an app without the route is called for each step, and adds once', async () => {
  const app = await openTestApp();
  onTestFinished((await serveSocket(app.core, { home: app.home, show() {} })).close);
  const call = vi.spyOn(app.core, 'call');
  expect((await commandLine(app.home)('add', 'write the report')).code).toBe(0);
  expect(call.mock.calls.filter(([name]) => name === 'capture.add')).toHaveLength(1);
});

test('a command is not run again when the app stops part-way', async () => {
  const app = await openTestApp();
  const server = createServer((socket) => socket.once('data', () => socket.end('HTTP/1.1 200 OK\r\n\r\n')));
  await once(server.listen(socketPlace(app.home).path), 'listening');
  onTestFinished(() => server.close());
  const { code, stderr } = await commandLine(app.home)('add', 'write the report');
  expect([code, stderr]).toEqual([1, expect.stringContaining('stopped before it answered')]);
  expect(app.run('todos.list').total).toBe(0);
});
