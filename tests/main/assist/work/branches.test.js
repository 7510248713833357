import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openWorkApp } from '../../../support/work-app.js';

vi.setConfig({ testTimeout: 30_000 });

const has = ({ worktree }, name) => existsSync(join(worktree, name));
const review = (branch) => ({ branch, author: 'ana', requested: ['me'] });

/** Makes a fork as the repository is now, and returns its folder and its address. */
function fork({ git, folder }, name) {
  const [path, address] = [join(folder, 'fork.git'), `https://github.com/${name}.git`];
  git(folder)('clone', '--bare', 'remote.git', path);
  git()('config', '--global', `url.${path}.insteadOf`, address);
  return { path, address };
}

test.each([
  ['hotfix', 'refs/heads/hotfix/dns', 'pr-4'],
  ['hotfix/dns', 'refs/heads/hotfix', 'pr-4'],
  ['hotfix', 'refs/heads/Hotfix', 'pr-4'],
  ['hotfix', 'refs/heads/hotfix', 'pr-4'],
  ['hotfix', 'refs/remotes/origin/hotfix/dns', 'hotfix'],
  ['main', 'refs/remotes/origin/pr', 'pr-4'],
  ['main', 'refs/heads/pr-4', 'pr-4-2'],
  ['main', 'refs/heads/pr-4/notes', 'pr-4-2'],
])('a review of %s beside an old %s gets its commits on %s', async (name, old, branch) => {
  const { github, track, work, git, publish } = await openWorkApp();
  git()('update-ref', old, 'HEAD');
  publish('login', 'refs/pull/4/head', ...(name === 'main' ? [] : [`refs/heads/${name}`]));
  const id = await track(github.pull('acme/api#4', review(name)));
  const started = await work(id);
  expect([started.branch, has(started, 'login'), started.warnings]).toEqual([branch, true, []]);
  expect(git()('rev-parse', old)).toBe(git()('rev-parse', 'HEAD'));
  expect(await work(id)).toMatchObject({ worktree: started.worktree, branch });
});

test('my pull request does not take an old branch of its name, and says how to push', async () => {
  const { github, track, work, git, commit, clone, publish } = await openWorkApp();
  git()('switch', '-c', 'patch-1');
  commit(clone, 'old');
  publish('login', 'refs/heads/patch-1', 'refs/pull/4/head');
  const started = await work(await track(github.pull('acme/api#4', { branch: 'patch-1' })));
  expect([started.branch, has(started, 'login')]).toEqual(['pr-4', true]);
  expect(started.warnings).toEqual([expect.stringContaining('git push origin HEAD:patch-1')]);
});

test('my pull request keeps its branch after I have amended it', async () => {
  const { github, track, work, git, commit, clone } = await openWorkApp();
  git()('switch', '-c', 'retry');
  commit(clone, 'retry');
  git()('push', 'origin', 'retry', 'retry:refs/pull/4/head');
  writeFileSync(join(clone, 'retry'), 'better');
  git()('commit', '--amend', '-am', 'Retry');
  const id = await track(github.pull('acme/api#4', { branch: 'retry' }));
  expect(await work(id)).toMatchObject({ worktree: clone, branch: 'retry' });
});

test.each(['renamed', 'replaced'])('a new branch starts from a default branch that was %s', async (how) => {
  const { github, track, work, git, folder, publish } = await openWorkApp();
  publish('newest', 'refs/heads/trunk');
  const remote = git(join(folder, 'remote.git'));
  remote('symbolic-ref', 'HEAD', 'refs/heads/trunk');
  if (how === 'renamed') remote('branch', '-D', 'main');
  expect(has(await work(await track(github.issue('acme/api#7'))), 'newest')).toBe(true);
});

test('a clone of only my fork starts from the repository itself', async () => {
  const scene = await openWorkApp();
  const { app, github, track, work, git, clone, publish, commit } = scene;
  git()('remote', 'set-url', 'origin', fork(scene, 'me/api').address);
  publish('newest', 'refs/heads/main');
  publish('login', 'refs/pull/4/head');
  const id = await track(github.issue('acme/api#7'));
  expect((await app.call('work.preview', { id, clone })).steps).toContain(
    'Add the remote upstream, for acme/api.',
  );
  expect(git()('remote')).toBe('origin');
  const started = await work(id);
  expect(has(started, 'newest')).toBe(true);
  expect(has(await work(await track(github.pull('acme/api#4', review('login')))), 'login')).toBe(true);
  commit(started.worktree, 'limits');
  git(started.worktree)('push', 'origin', 'HEAD');
  expect((await app.call('work.worktree', { id })).draft).toMatchObject({
    head: `me:${started.branch}`,
    base: 'main',
  });
});

test('a fork stands in, with a warning, when the repository does not answer', async () => {
  const scene = await openWorkApp();
  const { github, track, work, git, folder } = scene;
  git()('remote', 'set-url', 'origin', fork(scene, 'me/api').address);
  rmSync(join(folder, 'remote.git'), { recursive: true });
  const { warnings } = await work(await track(github.issue('acme/api#7')));
  expect(warnings).toEqual([expect.stringContaining('acme/api did not answer')]);
  await expect(work(await track(github.pull('acme/api#4', review('x'))))).rejects.toThrow('only a fork');
});

test('my pull request is taken from my fork when the repository does not answer', async () => {
  const scene = await openWorkApp();
  const { github, track, work, git, folder, commit } = scene;
  const { path, address } = fork(scene, 'me/api');
  git()('remote', 'set-url', 'origin', address);
  rmSync(join(folder, 'remote.git'), { recursive: true });
  const other = join(folder, 'other');
  commit(other, 'login');
  git(other)('push', path, 'HEAD:refs/heads/login');
  commit(other, 'the-fork-has-its-own-4');
  git(other)('push', path, 'HEAD:refs/pull/4/head');
  const started = await work(await track(github.pull('acme/api#4', { branch: 'login' })));
  expect([started.branch, has(started, 'login'), has(started, 'the-fork-has-its-own-4')]).toEqual([
    'login',
    true,
    false,
  ]);
});

test.each([
  ['another host', () => 'https://git.example.com/acme/api.git', true],
  ['a mirror', (folder) => join(folder, 'mirror.git'), true],
  ['somebody’s checkout', (folder) => join(folder, 'other'), false],
])('a clone from %s that now points at my fork', async (_what, addressIn, isUsed) => {
  const scene = await openWorkApp();
  const { github, track, work, git, folder, publish } = scene;
  const [clone, mirror] = [join(folder, 'repointed'), join(folder, 'mirror.git')];
  const { address } = fork(scene, 'me/api');
  git(folder)('clone', '--bare', 'remote.git', mirror);
  git()('config', '--global', `url.${mirror}.insteadOf`, 'https://git.example.com/acme/api.git');
  git(folder)('clone', addressIn(folder), clone);
  git(clone)('remote', 'set-url', 'origin', address);
  publish('newest', 'refs/heads/main');
  git(mirror)('fetch', 'origin', 'main:main');
  rmSync(join(folder, 'remote.git'), { recursive: true });
  for (const issue of ['acme/api#7', 'acme/api#8'])
    expect(has(await work(await track(github.issue(issue)), { clone }), 'newest')).toBe(isUsed);
  expect(git(clone)('remote')).toBe(isUsed ? 'origin\nupstream' : 'origin');
});

test('my pull request from a fork can be pushed as it stands', async () => {
  const scene = await openWorkApp();
  const { github, track, work, git, folder, publish, commit } = scene;
  const { path } = fork(scene, 'me/api');
  publish('login', 'refs/pull/4/head');
  git(join(folder, 'other'))('push', path, 'HEAD:refs/heads/login');
  const { worktree } = await work(await track(github.pull('acme/api#4', { branch: 'login' })));
  commit(worktree, 'more');
  git(worktree)('push');
  expect(git(path)('rev-parse', 'login')).toBe(git(worktree)('rev-parse', 'HEAD'));
});

test('a draft from a fork in the same organisation names that fork', async () => {
  const scene = await openWorkApp();
  const { app, github, track, work, git, commit } = scene;
  git()('remote', 'add', 'team', fork(scene, 'acme/api-team').address);
  const id = await track(github.issue('acme/api#7'));
  const { worktree } = await work(id);
  commit(worktree, 'limits');
  git(worktree)('push', 'team', 'HEAD');
  const { draft } = await app.call('work.worktree', { id });
  await expect(app.call('github.createDraft', { ...draft, fork: undefined })).rejects.toThrow(
    '“head” is invalid',
  );
  await app.call('github.createDraft', draft);
  expect(github.writes).toMatchObject([{ action: 'create-pull' }]);
});

test.each(['deleted', 'locked', 'emptied'])(
  'a worktree whose folder was %s does not hold its branch',
  async (how) => {
    const { github, track, work, git, folder, publish } = await openWorkApp();
    publish('login', 'refs/heads/login', 'refs/pull/4/head');
    const gone = join(folder, 'gone');
    git()('fetch');
    git()('worktree', 'add', ...(how === 'locked' ? ['--lock'] : []), gone, 'login');
    rmSync(gone, { recursive: true });
    if (how === 'emptied') mkdirSync(gone);
    const started = await work(await track(github.pull('acme/api#4', review('login'))));
    expect([started.branch, has(started, 'login')]).toEqual(['login', true]);
  },
);

test('after its first pull request has merged, an issue gets a new branch and another draft', async () => {
  const { app, github, track, work, git, commit, publish } = await openWorkApp();
  const id = await track(github.issue('acme/api#7', { title: 'Limits' }));
  const offered = async () => (await app.call('work.worktree', { id })).draft;
  async function workAndPush(name) {
    const started = await work(id);
    commit(started.worktree, name);
    git(started.worktree)('push', 'origin', 'HEAD');
    return started;
  }
  const first = await workAndPush('one');
  await app.call('github.createDraft', await offered());
  github.pull('acme/api#8', { state: 'merged' });
  publish('squashed', 'refs/heads/main');
  await app.call('github.refresh');
  expect(await offered()).toBeNull();

  const second = await workAndPush('two');
  expect([second.branch, has(second, 'squashed'), has(first, 'one')]).toEqual(['7-limits-2', true, true]);
  expect(await offered()).toMatchObject({ head: '7-limits-2' });
  expect(await work(id)).toMatchObject({ worktree: second.worktree });
});

test('a branch that only starts with an issue’s number is a choice, and the choice stays', async () => {
  const { app, github, track, work, git, clone } = await openWorkApp();
  git()('branch', '3-2-hotfix');
  const id = await track(github.issue('acme/api#3', { title: 'Limits' }));
  const preview = (given) => app.call('work.preview', { id, clone, ...given });
  expect(await preview()).toMatchObject({ branch: '3-limits', branches: ['3-limits', '3-2-hotfix'] });
  git()('branch', '3-first-try');
  expect(await preview()).toMatchObject({
    branch: '3-first-try',
    branches: expect.arrayContaining(['3-limits']),
  });
  await expect(preview({ branch: '--force' })).rejects.toThrow('no branch --force');
  await work(id, { clone, branch: '3-2-hotfix' });
  expect(await work(id)).toMatchObject({ branch: '3-2-hotfix' });
});

test('a plain todo is asked for its repository once', async () => {
  const { app, work, clone } = await openWorkApp();
  for (const answer of [clone, null]) {
    const { id } = app.run('items.add', { description: 'Tidy' });
    expect(await app.call('work.preview', { id })).toMatchObject({ asksForClone: true, needsCloneOf: null });
    await work(id, { clone: answer });
    expect(await app.call('work.preview', { id })).toMatchObject({
      asksForClone: false,
      knownClones: [clone],
    });
  }
});

test('a worktree with a submodule is removed, unless the submodule holds work', async () => {
  const { app, github, track, work, git, folder, commit } = await openWorkApp();
  const other = git(join(folder, 'other'));
  other('submodule', 'add', fork({ git, folder }, 'acme/lib').path, 'vendor/lib');
  other('commit', '-m', 'Add lib');
  other('push', join(folder, 'remote.git'), 'HEAD:main');
  const id = await track(github.issue('acme/api#7'));
  const { worktree, brief } = await work(id);
  expect(readFileSync(brief, 'utf8')).toContain('git submodule update');
  git(worktree)('submodule', 'update', '--init');
  app.run('items.complete', { ids: [id] });
  const remove = () => app.call('work.removeWorktree', { id });
  const lib = join(worktree, 'vendor', 'lib');

  git()('config', 'diff.ignoreSubmodules', 'all');
  writeFileSync(join(lib, 'README'), 'changed');
  await expect(remove()).rejects.toThrow('uncommitted changes');
  git(lib)('stash');
  await expect(remove()).rejects.toThrow('submodules has commits');
  git(lib)('stash', 'drop');
  git(lib)('switch', '-c', 'mine');
  commit(lib, 'fix');
  git(worktree)('submodule', 'deinit', '--force', '--all');
  await expect(remove()).rejects.toThrow('submodules has commits');
  git(worktree)('submodule', 'update', '--init');
  git(lib)('push', 'origin', 'mine');
  await remove();
  expect(existsSync(worktree)).toBe(false);
});
