import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { makeKey } from '../../../../../src-main/connections/sync/place/encryption';
import { keyFileName } from '../../../../../src-main/connections/sync/place/names';
import { createPlace, openPlace } from '../../../../../src-main/connections/sync/place/open';
import { openStorage, peek } from '../../../../../src-main/connections/sync/place/peek';
import { scratchFolder } from '../../../../support/app';
import { gitAt, gitEnvironment, script } from '../../../../support/git';
import { GIT_PASSWORD, startGitServer } from '../../../../support/git-server';

const passphrase = 'correct horse';
const TEXT = Buffer.from('Renew the passport');
const { key, file: keyFile } = await makeKey(passphrase);

function emptyRemote() {
  const root = scratchFolder();
  const env = gitEnvironment(root);
  const path = join(root, 'remote');
  gitAt(root, env)('init', '--bare', path);
  const remote = gitAt(path, env);
  function computer(address = pathToFileURL(path).href) {
    const request = { address, home: scratchFolder(), env, keys: [key] };
    const open = async () => (await openPlace(request)).place;
    return {
      request,
      open,
      clone: join(request.home, 'sync.git'),
      write: async (content, outdated = []) => (await (await open()).write([content], outdated))[0].name,
      names: async () => (await peek(request)).map(({ name }) => name).sort(),
    };
  }
  return {
    root,
    env,
    path,
    remote,
    computer,
    commits: () => Number(remote('rev-list', '--count', 'tend-sync')),
  };
}

async function usedRemote() {
  const made = emptyRemote();
  const storage = await openStorage(made.computer().request, true);
  await storage.write([{ name: keyFileName(key), content: keyFile }], []);
  return made;
}

/** Commits a file of the user's own to a branch of the remote. */
function pushOwnFile({ root, env, path, remote }, branch) {
  const checkout = fs.mkdtempSync(join(root, 'checkout-'));
  const git = gitAt(checkout, env);
  git('init');
  if (remote.tries('rev-parse', '--verify', branch)) git('pull', path, branch);
  fs.writeFileSync(join(checkout, 'README.md'), 'Mine');
  git('add', '.');
  git('commit', '-m', 'Mine');
  git('push', path, `HEAD:refs/heads/${branch}`);
  return git('rev-parse', 'HEAD');
}

test('two computers share a bare repository, whose other branches are neither changed nor fetched', async () => {
  const made = emptyRemote();
  const { env, path, remote, computer } = made;
  const main = pushOwnFile(made, 'main');
  remote('tag', 'v1', main);
  remote('branch', 'a/refs/heads/tend-sync', main);
  const refs = remote('for-each-ref');
  const [a, b] = [computer(path), computer()];

  expect(await openPlace({ ...a.request, keys: [] })).toBe(null);
  expect(remote('for-each-ref')).toBe(refs);
  const written = await (await createPlace({ ...a.request, passphrase })).place.write([TEXT], []);
  const { place } = await openPlace({ ...b.request, keys: [], passphrase });

  expect(place.files).toEqual(written);
  expect(await place.read(written[0].name)).toEqual(TEXT);
  expect(remote('for-each-ref').replace(/.*\trefs\/heads\/tend-sync\n/, '')).toBe(refs);
  expect(gitAt(b.clone, env).tries('cat-file', '-e', main)).toBe(false);
  expect(remote('cat-file', '--batch-all-objects', '--batch')).not.toContain('passport');
});

test('the user’s name, hooks, signing and other settings play no part', async () => {
  const { root, env, remote, computer } = await usedRemote();
  const hooks = join(root, 'hooks');
  fs.mkdirSync(hooks);
  for (const name of ['pre-push', 'reference-transaction']) script(hooks, name, 'exit 1');
  remote('config', 'core.hooksPath', 'hooks');
  const settings = {
    'core.hooksPath': hooks,
    'commit.gpgSign': 'true',
    'push.gpgSign': 'true',
    'gpg.program': 'false',
    'core.autocrlf': 'true',
    'fetch.prune': 'true',
    'safe.bareRepository': 'explicit',
  };
  for (const [name, value] of Object.entries(settings)) gitAt(root, env)('config', '--global', name, value);

  const name = await computer().write(TEXT);

  expect(await (await computer().open()).read(name)).toEqual(TEXT);
  expect(
    new Set(remote('--git-dir=.', 'log', '--format=%an %ae %cn %ci %s', 'tend-sync').split('\n')),
  ).toEqual(new Set(['Tend sync@tend.invalid Tend 2020-01-01 00:00:00 +0000 Sync']));
});

test('computers that push at once all get through, also while one replaces the history', async () => {
  const { computer } = await usedRemote();
  const old = await computer().write(TEXT);
  const places = await Promise.all([computer(), computer(), computer()].map(({ open }) => open()));
  const [first] = await places[0].write([TEXT], []);

  const rest = await Promise.all([places[1].write([TEXT], [old]), places[2].write([TEXT], [])]);

  expect(await computer().names()).toEqual([first, ...rest.flat()].map(({ name }) => name).sort());
});

test('a removed file leaves the history and every clone', async () => {
  const { env, remote, computer, commits } = await usedRemote();
  const [a, b] = [computer(), computer()];
  const old = await a.write(TEXT);
  const blob = remote('rev-parse', `tend-sync:${old}`);
  await b.names();

  const name = await a.write(TEXT, [old]);

  expect(await b.names()).toEqual([name]);
  expect(commits()).toBe(1);
  expect(remote('rev-list', '--objects', '--all')).not.toContain(blob);
  for (const { clone } of [a, b]) expect(gitAt(clone, env).tries('cat-file', '-e', blob)).toBe(false);
});

test('a remote that refuses forced pushes keeps its history', async () => {
  const { remote, computer, commits } = await usedRemote();
  remote('config', 'receive.denyNonFastForwards', 'true');
  const a = computer();
  const name = await a.write(TEXT, [await a.write(TEXT)]);
  expect(await computer().names()).toEqual([name]);
  expect(commits()).toBe(3);
});

test('a refused push says why, and nothing counts as written', async () => {
  const { path, computer } = await usedRemote();
  const a = computer();
  const old = await a.write(TEXT);
  script(join(path, 'hooks'), 'pre-receive', 'echo Over quota; exit 1');
  await expect(a.write(TEXT, [old])).rejects.toThrow('Over quota');
  expect(await a.names()).toEqual([old]);
});

test('a branch that is not Tend’s is refused, and a file that the user adds keeps its history', async () => {
  const taken = emptyRemote();
  pushOwnFile(taken, 'tend-sync');
  await expect(createPlace({ ...taken.computer().request, passphrase })).rejects.toThrow('is not Tend’s');

  const used = await usedRemote();
  const commit = pushOwnFile(used, 'tend-sync');
  const a = used.computer();
  await a.write(TEXT, [await a.write(TEXT)]);
  expect(used.remote('show', 'tend-sync:README.md')).toBe('Mine');
  expect(used.remote('rev-list', 'tend-sync')).toContain(commit);
});

test('a deleted branch or repository is not made again by a write', async () => {
  const { path, remote, computer } = await usedRemote();
  const a = computer();
  const place = await a.open();
  remote('update-ref', '-d', 'refs/heads/tend-sync');
  await expect(place.write([TEXT], [])).rejects.toThrow('was replaced meanwhile');
  expect(await openPlace(a.request)).toBe(null);

  fs.rmSync(path, { recursive: true });
  await expect(a.open()).rejects.toThrow(/does not appear to be a git repository.*Check the address/);
});

test.each([
  ['locked', (clone) => fs.writeFileSync(join(clone, 'refs/heads/tend-sync.lock'), '')],
  ['half deleted', (clone) => fs.rmSync(join(clone, 'objects'), { recursive: true })],
  ['without a readable HEAD', (clone) => fs.writeFileSync(join(clone, 'HEAD'), '')],
  ['without a readable configuration', (clone) => fs.writeFileSync(join(clone, 'config'), '\0\0')],
  ['with an empty branch file', (clone) => fs.writeFileSync(join(clone, 'refs/heads/tend-sync'), '')],
])('a clone that a crash left %s mends itself', async (_how, harm) => {
  const { computer } = await usedRemote();
  const a = computer();
  await a.open();
  const name = await computer().write(TEXT);
  harm(a.clone);
  expect(await (await a.open()).read(name)).toEqual(TEXT);
});

describe('over HTTP', () => {
  async function servedRemote() {
    const made = await usedRemote();
    const server = await startGitServer(made.root, made.env);
    const configure = (...setting) => gitAt(made.root, made.env)('config', '--global', ...setting);
    const signIn = () =>
      configure(
        'credential.helper',
        script(made.root, 'helper', `echo username=me; echo password=${GIT_PASSWORD}`),
      );
    return { ...made, server, configure, signIn, url: `http://${server.host}/remote` };
  }

  test('without credentials nobody is asked, and with the user’s helper it works', async () => {
    const { root, computer, configure, signIn, url } = await servedRemote();
    configure('core.askPass', script(root, 'ask', `touch ${root}/asked`));
    await expect(computer(url).open()).rejects.toThrow('without asking for a password');
    expect(fs.existsSync(join(root, 'asked'))).toBe(false);

    signIn();
    const name = await computer(url).write(TEXT);
    expect(await (await computer(url).open()).read(name)).toEqual(TEXT);
  });

  test('a password that the user’s configuration puts into the address is in no message and no file', async () => {
    const { server, computer, configure, url } = await servedRemote();
    configure(`url.http://me:${GIT_PASSWORD}@${server.host}/.insteadOf`, `http://${server.host}/`);
    const a = computer(url);
    await a.write(TEXT);
    server.refusesPushes = true;
    await expect(a.write(TEXT)).rejects.toThrow(
      new RegExp(`^Sync cannot use http://127(?!.*${GIT_PASSWORD})`),
    );
    const files = fs
      .readdirSync(a.clone, { recursive: true, withFileTypes: true })
      .filter((each) => each.isFile());
    for (const { parentPath, name } of files)
      expect(fs.readFileSync(join(parentPath, name), 'latin1'), name).not.toContain(GIT_PASSWORD);
  });

  test('a peek that finds nothing new, and a replaced history, do not move the other files again', async () => {
    const { server, computer, signIn, url } = await servedRemote();
    signIn();
    const [a, b] = [computer(url), computer(url)];
    await a.write(randomBytes(500_000));
    let old = await a.write(TEXT);
    await b.names();

    Object.assign(server, { requests: 0, bytes: 0 });
    await b.names();
    expect(server.requests).toBeLessThanOrEqual(2);
    for (const { write } of [a, a, b, a]) old = await write(TEXT, [old]);
    expect(await b.names()).toContain(old);
    expect(server.bytes).toBeLessThan(100_000);
  });
});
