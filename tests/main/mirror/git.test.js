import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../support/app.js';
import { commandLine } from '../../support/cli.js';
import { openWithFolder } from '../../support/folder.js';

/** A folder inside a clone of a bare repository, with the list `books`, and git turned on. */
async function inRepository(extra = {}) {
  const scratch = scratchFolder();
  const config = join(scratch, 'config');
  writeFileSync(config, '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n');
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: config, GIT_CONFIG_NOSYSTEM: '1', ...extra };
  const app = await openWithFolder({}, { env });
  const gitIn =
    (cwd) =>
    (...args) =>
      execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const [top, bare] = [join(app.root, '..'), join(scratch, 'remote.git')];
  const [git, remote] = [gitIn(top), gitIn(bare)];
  git('init', '--bare', bare);
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  git('remote', 'add', 'origin', bare);
  git('push', '-u', 'origin', 'main');
  await app.follow();
  await app.call('folder.git', { on: true });
  const change = async (name, input) => {
    await app.call(name, input);
    await app.sync();
  };
  const addBook = (text) => change('lists.add', { list: 'books', texts: [text] });
  const status = () => app.run('folder.status').git;
  const pushed = () => expect.poll(status, { timeout: 20_000 }).toMatchObject({ unpushed: 0, problem: null });
  const failed = (cause) => expect.poll(() => status().problem ?? '', { timeout: 20_000 }).toMatch(cause);
  await change('lists.create', { name: 'books' });
  await pushed();
  const log = (where) => where('log', '--reverse', '--format=%s', 'main').split('\n').slice(1);
  return { ...app, env, scratch, bare, git, gitIn, remote, change, addBook, status, pushed, failed, log };
}

function script(folder, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}

test('each change is one pushed commit whose message names nothing, and no change is none', async () => {
  const app = await inRepository();
  await app.addBook('Emma');
  await app.change('lists.check', { ids: ['ITEM-1'] });
  await app.change('lists.uncheck', { ids: ['ITEM-1'] });
  await app.change('lists.edit', { id: 'ITEM-1', text: 'Kim' });
  await app.change('lists.items', { list: 'books' });
  await app.change('todos.add', { description: 'Not a list' });
  await app.change('lists.remove', { ids: ['ITEM-1'] });
  app.append('lists/books.md', '- Beloved\n');
  await app.sync();
  await app.call('folder.retry');
  expect(app.log(app.remote)).toEqual(
    [
      'create new list',
      'add item to list',
      'update item status',
      'update item status',
      'update list entries',
      'remove item from list',
      'add item to list',
    ].map((words) => `chore(lists): ${words}`),
  );
});

test('other work, staged or not, and .bak copies stay out', async () => {
  const app = await inRepository();
  app.write('draft.txt', 'Staged');
  app.git('add', 'notes/draft.txt');
  app.write('draft.txt', 'Changed since');
  app.write('lists/old.md.1234.bak', 'Aside');
  await app.addBook('Emma');
  expect(app.git('show', '--name-only', '--format=')).toBe('notes/lists/books.md');
  expect(app.git('show', ':notes/draft.txt')).toBe('Staged');
  expect(app.git('diff', '--cached', '--name-only')).toBe('notes/draft.txt');
});

test('it needs a repository, and is off again when turned off or in another folder', async () => {
  const app = await inRepository();
  await app.call('folder.git', { on: false });
  await app.addBook('Emma');
  expect(app.log(app.git)).toHaveLength(1);
  await app.call('folder.git', { on: true });
  expect((await app.call('folder.choose', { path: scratchFolder() })).git).toBeNull();
  await expect(app.call('folder.git', { on: true })).rejects.toThrow('not in a git repository');
});

test('a failed push is shown, and tried again later', async () => {
  const app = await inRepository();
  renameSync(app.bare, `${app.bare}.away`);
  await app.addBook('Emma');
  await app.failed(/^The push failed\. .*remote\.git/);
  renameSync(`${app.bare}.away`, app.bare);
  app.advance({ minutes: 2 });
  await app.sync();
  await app.pushed();
  expect(app.log(app.remote)).toHaveLength(2);
});

test('a remote that is ahead is never overwritten, whatever the configuration says', async () => {
  const app = await inRepository();
  app.git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*');
  app.git('clone', app.bare, join(app.scratch, 'other'));
  const other = app.gitIn(join(app.scratch, 'other'));
  other('commit', '--allow-empty', '-m', 'Elsewhere');
  other('push');
  await app.addBook('Emma');
  await app.failed('Pull them');
  expect(app.log(app.remote).at(-1)).toBe('Elsewhere');
  app.git('pull', '--rebase');
  expect((await app.call('folder.retry')).git).toMatchObject({ unpushed: 0, problem: null });
});

test('a merge under way is left alone, and the commit follows it', async () => {
  const app = await inRepository();
  app.git('checkout', '-b', 'side');
  app.git('commit', '--allow-empty', '-m', 'Side');
  app.git('checkout', 'main');
  app.git('merge', '--no-ff', '--no-commit', 'side');
  await app.addBook('Emma');
  await app.failed('middle of a merge');
  expect(app.git('diff', '--cached', '--name-only')).toBe('');
  app.git('commit', '-m', 'Merged');
  await app.call('folder.retry');
  expect(app.log(app.remote).at(-1)).toBe('chore(lists): add item to list');
});

test('without a remote it only commits', async () => {
  const app = await inRepository();
  app.git('remote', 'remove', 'origin');
  await app.addBook('Emma');
  await app.pushed();
  expect(app.log(app.git)).toHaveLength(2);
});

test.skipIf(process.platform === 'win32')('nothing asks for a password', async () => {
  const tools = scratchFolder();
  const asker = script(tools, 'ask', `touch ${tools}/asked`);
  const app = await inRepository({ GIT_ASKPASS: asker, SSH_ASKPASS: asker });
  const server = createServer((_request, response) =>
    response.writeHead(401, { 'WWW-Authenticate': 'Basic realm="git"' }).end(),
  );
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  app.git('config', 'core.askPass', asker);
  app.git('remote', 'set-url', 'origin', `http://${host}/lists.git`);
  await app.addBook('Emma');
  await app.failed('prompts disabled');
  expect(existsSync(join(tools, 'asked'))).toBe(false);

  const ssh = '(: </dev/tty) 2>/dev/null || echo "no terminal, askpass $SSH_ASKPASS_REQUIRE" >&2; exit 255';
  app.git('config', 'core.sshCommand', script(tools, 'ssh', ssh));
  app.git('remote', 'set-url', 'origin', `ssh://${host}/lists.git`);
  expect((await app.call('folder.retry')).git.problem).toContain('no terminal, askpass never');
});

test('a push that hangs holds up no later change', async () => {
  const app = await inRepository();
  const go = join(app.scratch, 'go');
  script(join(app.bare, 'hooks'), 'pre-receive', `until [ -e '${go}' ]; do sleep 0.05; done`);
  await app.addBook('Emma');
  await app.addBook('Kim');
  expect([app.log(app.git).length, app.status().unpushed]).toEqual([3, 2]);
  writeFileSync(go, '');
  await app.pushed();
  expect(app.log(app.remote)).toHaveLength(3);
});

test('without the app, a command takes in edits, writes, commits and pushes', async () => {
  const app = await inRepository();
  const tend = commandLine(app.home, { env: app.env });
  app.append('TODO.md', '| | From a script |\n');
  expect(await tend.json('todos')).toMatchObject([{ description: 'From a script' }]);
  await tend.json('add', 'Emma', '--list', 'books');
  expect(app.remote('show', 'main:notes/lists/books.md')).toContain('- Emma');

  renameSync(app.bare, `${app.bare}.away`);
  expect(await tend('add', 'Kim', '--list', 'books')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The push failed.'),
  });
  expect(await tend('folder')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 commit not pushed'),
  });
  expect(await tend.json('export', join(app.scratch, 'copy'))).toMatchObject({ files: 3 });
  expect(await tend.json('folder', 'stop')).toMatchObject({ path: null, git: null });
});

test('turning git on from the command line reports the push once it is made', async () => {
  const app = await inRepository();
  await app.call('folder.git', { on: false });
  await app.addBook('Emma');
  const { stdout } = await commandLine(app.home, { env: app.env })('folder', 'git', 'on');
  expect(stdout).toMatch(/Git: on\n$/);
  expect(app.remote('show', 'main:notes/lists/books.md')).toContain('- Emma');
});
