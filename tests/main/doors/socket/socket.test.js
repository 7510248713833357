import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { askApp } from '../../../../src-main/doors/socket/client';
import { socketPlace } from '../../../../src-main/doors/socket/path';
import { serveSocket } from '../../../../src-main/doors/socket/server';
import { LIMITS } from '../../../../src-shared/limits';
import { openTestApp, scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';

async function serve({ home = scratchFolder(), show = () => {} } = {}) {
  const app = await openTestApp({ home });
  const server = await serveSocket(app.core, { home, show });
  onTestFinished(() => server.close());
  return { app, server, home, ask: (path, body = {}) => askApp(home, path, body) };
}

test.each([
  ['a short', 'data'],
  ['an overlong', 'long'.repeat(40)],
])('with %s data folder path, the socket is private and acts as the user', async (_kind, name) => {
  const { app, home, ask } = await serve({ home: join(scratchFolder(), name) });
  await ask('/cli/items.add', { description: 'Plan' });
  expect(app.run('history.list')).toMatchObject([{ actor: 'user', action: 'Added' }]);
  if (process.platform !== 'win32') expect(statSync(socketPlace(home).path).mode & 0o777).toBe(0o600);
});

test('what a crash left behind is replaced, but a live socket is not', async () => {
  const home = scratchFolder();
  writeFileSync(socketPlace(home).path, '');
  expect(await askApp(home, '/cli/clock.now', {})).toBeNull();
  const { app, ask } = await serve({ home });
  await expect(serveSocket(app.core, { home, show() {} })).rejects.toThrow('already running');
  expect((await ask('/cli/clock.now')).value.today).toBe('2027-03-10');
});

test('a call takes in outside edits first, and only the status waits for the files to be written', async () => {
  const { ask } = await serve();
  const folder = scratchFolder();
  const table = () => readFileSync(join(folder, 'TODO.md'), 'utf8');
  await ask('/cli/folder.choose', { path: folder });
  const { id } = (await ask('/cli/items.add', { description: 'Plan the move' })).value;
  await ask('/cli/items.get', { id });
  expect(table()).not.toContain('Plan the move');
  await ask('/cli/folder.status');
  expect(table()).toContain('Plan the move');

  writeFileSync(join(folder, 'TODO.md'), table().replace('the move', 'the party'));
  expect((await ask('/cli/items.get', { id })).value.item.title).toBe('Plan the party');
});

test('refusals keep their code', async () => {
  const { ask } = await serve();
  await expect(ask('/cli/alerts.take')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(ask('/nowhere')).rejects.toMatchObject({ code: 'not-found' });
  await expect(ask('/show/nothing')).rejects.toMatchObject({ code: 'bad-input' });
  await expect(ask('/cli/items.add', { notes: 'x'.repeat(LIMITS.socketBytes) })).rejects.toThrow('16 MB');
});

test('closing lets a request under way finish', async () => {
  const [arrived, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const show = () => {
    arrived.resolve();
    return release.promise;
  };
  const { server, ask } = await serve({ show });
  const answer = ask('/show/today');
  await arrived.promise;
  const closed = server.close();
  release.resolve();
  expect(await answer).toMatchObject({ value: null });
  await closed;
  expect(await ask('/cli/clock.now')).toBeNull();
});

test('on the system’s Node, the command asks the app, and gets past a socket that a crash left', async () => {
  const { app, home, server } = await serve();
  const tend = commandLine(home, { node: 'node' });
  const events = [];
  app.core.onEvent((event) => events.push(event));
  await tend.json('add', 'pay rent today 5pm');
  expect(events).toHaveLength(1);
  for (const args of [
    [],
    ['today'],
    ['reminders'],
    ['search', 'rent'],
    ['get', 'REM-1'],
    ['done', 'REM-1'],
    ['undo'],
  ])
    expect(await tend(...args)).toMatchObject({ code: 0, stderr: '' });
  expect((await tend('get', 'REM-9')).code).toBe(2);

  await server.close();
  writeFileSync(socketPlace(home).path, '');
  expect(await tend.json('add', 'plan')).toMatchObject({ id: 'TODO-1' });
});
