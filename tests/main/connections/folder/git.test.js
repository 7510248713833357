import { once } from 'node:events';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../support/app.js';
import { commandLine } from '../../../support/cli.js';
import { script } from '../../../support/git.js';
import { inRepository } from '../../../support/repository.js';

test('each change is one pushed commit whose message names nothing, and no change is none', async () => {
  const app = await inRepository();
  await app.addBook('Emma');
  await app.change('lists.check', { ids: ['ITEM-1'] });
  await app.change('lists.uncheck', { ids: ['ITEM-1'] });
  await app.change('lists.edit', { id: 'ITEM-1', text: 'Kim' });
  await app.change('lists.items', { list: 'books' });
  await app.change('items.add', { description: 'Not a list' });
  await app.change('lists.remove', { ids: ['ITEM-1'] });
  app.append('lists/books.md', '- Beloved\n');
  await app.sync();
  await app.call('folder.retry');
  await app.pushed();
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

test('other work, staged or not, and stray files in lists/ stay out', async () => {
  const app = await inRepository();
  app.write('draft.txt', 'Staged');
  app.git('add', 'notes/draft.txt');
  app.write('draft.txt', 'Changed since');
  for (const name of [
    'old.md.1234.bak',
    'secret.env',
    'books.md.orig',
    '.books.md.swp',
    '#books.md#',
    'a/b.md',
  ])
    app.write(`lists/${name}`, 'Aside');
  app.git('add', 'notes/lists/secret.env');
  await app.addBook('Emma');
  expect(app.git('show', '--name-only', '--format=')).toBe('notes/lists/books.md');
  expect(app.git('show', ':notes/draft.txt')).toBe('Staged');
  expect(app.git('diff', '--cached', '--name-only')).toBe('notes/draft.txt\nnotes/lists/secret.env');
});

test.each([
  ['Work in progress', 'draft.txt'],
  ['chore(lists): add item to list', 'lists/secret.env'],
  ['chore(lists): add item to list', 'lists/index.md'],
])('the push waits for the user’s own commit “%s” of %s', async (message, name) => {
  const app = await inRepository();
  app.append(name, 'Mine\n');
  app.git('add', `notes/${name}`);
  app.git('commit', '-m', message);
  await app.addBook('Emma');
  await app.failed('the push waits for you');
  expect([app.log(app.git).length, app.log(app.remote).length]).toEqual([3, 1]);
  app.git('push');
  expect((await app.call('folder.sync')).git).toMatchObject({ unpushed: 0, problem: null });
});

test('no push setting sends a tag or another branch along', async () => {
  const app = await inRepository();
  app.git('push', 'origin', 'main:side');
  app.git('branch', 'side', app.git('commit-tree', '-p', 'main', '-m', 'Private', 'main^{tree}'));
  app.git('tag', '--annotate', '-m', 'Private', 'v1');
  app.git('config', 'push.default', 'matching');
  app.git('config', 'push.followTags', 'true');
  app.git('config', 'remote.origin.mirror', 'true');
  await app.addBook('Emma');
  await app.pushed();
  expect(app.remote('log', '--all', '--format=%s')).not.toContain('Private');
  expect([app.remote('tag'), app.remote('rev-parse', 'main')]).toEqual([
    '',
    app.git('rev-parse', 'origin/main'),
  ]);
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
  app.run('lists.add', { list: 'books', texts: ['Emma'] });
  expect((await app.call('folder.sync')).problem).toContain('middle of a merge');
  expect(app.git('diff', '--cached', '--name-only')).toBe('');
  app.git('commit', '-m', 'Merged');
  await app.call('folder.retry');
  expect(app.log(app.git).at(-1)).toBe('chore(lists): add item to list');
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

test('without the app, a hanging remote holds up no read, and a change only briefly', async () => {
  const app = await inRepository();
  const [go, arrived] = [join(app.scratch, 'go'), join(app.scratch, 'arrived')];
  const hook = `echo >> '${arrived}'; until [ -e '${go}' ] || [ ! -d '${app.scratch}' ]; do sleep 0.05; done`;
  script(join(app.bare, 'hooks'), 'pre-receive', hook);
  const tend = commandLine(app.home, { env: app.env });
  // Each command ends while the remote still hangs. One that had waited would have recorded a failure.
  const ends = async (...words) => {
    expect((await tend(...words)).code).toBe(0);
    expect(app.status()).toMatchObject({ unpushed: expect.toSatisfy((count) => count > 0), problem: null });
  };
  const release = async () => {
    writeFileSync(go, '');
    await app.pushed();
    [go, arrived].forEach((path) => rmSync(path));
  };
  app.append('lists/books.md', '- Emma\n');
  await ends('today');
  await ends('today');
  await ends('add', 'Kim', '--list', 'books');
  await expect.poll(() => existsSync(arrived), { timeout: 20_000 }).toBe(true);
  expect(readFileSync(arrived, 'utf8')).toBe('\n');
  await release();

  await ends('add', 'Beloved', '--list', 'books');
  await release();
  expect(app.remote('show', 'main:notes/lists/books.md')).toContain('- Emma\n- Kim\n- Beloved');
}, 90_000);
