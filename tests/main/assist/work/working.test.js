import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openTestApp, scratchFolder } from '../../../support/app';
import { script } from '../../../support/git.js';
import { openWorkApp as setUp } from '../../../support/work-app.js';

vi.setConfig({ testTimeout: 30_000 });

test('an issue gets a worktree from the latest main, and the launcher gets the brief', async () => {
  const { app, github, track, work, clone, git, publish, launcher, log } = await setUp();
  const id = await track(github.issue('acme/api#7', { title: '--force $(touch x); Café `limits`' }));
  publish('newer', 'refs/heads/main');
  writeFileSync(join(clone, 'README'), 'uncommitted');
  await app.call('work.setLauncher', { kind: 'default', launcher: ['not-this-one'] });
  await app.call('work.setLauncher', {
    kind: 'plan',
    launcher: [...launcher, '{worktree}', '--file={brief}'],
  });

  expect(await app.call('work.preview', { id })).toMatchObject({ needsCloneOf: 'acme/api' });
  await app.call('work.preview', { id, clone });
  expect([existsSync(`${clone}.worktrees`), app.run('work.setup').clones, app.run('work.now')]).toEqual([
    false,
    {},
    null,
  ]);

  const { worktree, brief, ...started } = await work(id);
  expect(started).toMatchObject({ branch: '7-force-touch-x-cafe-limits', launched: true });
  expect(existsSync(join(worktree, 'newer'))).toBe(true);
  expect(git(worktree)('status', '--porcelain')).toBe('');
  expect(readFileSync(join(clone, 'README'), 'utf8')).toBe('uncommitted');
  expect(statSync(brief).mode & 0o777).toBe(0o600);
  await expect.poll(() => existsSync(log), { timeout: 15_000 }).toBe(true);
  expect(JSON.parse(readFileSync(log, 'utf8'))).toEqual({
    args: [worktree, `--file=${brief}`],
    cwd: worktree,
    brief: expect.stringContaining('Café'),
  });
  expect(app.run('work.now')).toMatchObject({ id, stage: 'brainstorm' });

  writeFileSync(join(worktree, 'half-done'), 'x');
  app.run('work.setStage', { id, stage: 'execute' });
  app.run('items.update', { id, workPlan: 'Use a token bucket', leftOff: 'burst test' });
  expect(await work(id, {})).toMatchObject({
    worktree,
    launched: false,
    problem: expect.stringContaining('not-this-one is not installed'),
  });
  expect(existsSync(join(worktree, 'half-done'))).toBe(true);
  expect(readFileSync(brief, 'utf8')).toMatch(/Carry out the plan[^]*burst test[^]*token bucket/);
});

test('a pull request’s own branch is fetched, and a worktree that was deleted is made again', async () => {
  const { github, track, work, git, publish } = await setUp();
  publish('retry', 'refs/heads/fix/retry', 'refs/pull/4/head');
  const id = await track(github.pull('acme/api#4', { branch: 'fix/retry' }));
  const { worktree, branch, launched } = await work(id);
  expect([branch, launched]).toEqual(['fix/retry', false]);
  expect(git(worktree)('rev-parse', '--abbrev-ref', '@{upstream}')).toBe('origin/fix/retry');

  rmSync(worktree, { recursive: true });
  publish('more', 'refs/heads/fix/retry', 'refs/pull/4/head');
  expect(await work(id)).toMatchObject({ worktree, warnings: [expect.stringContaining('1 commit behind')] });
  expect(existsSync(join(worktree, 'retry'))).toBe(true);
});

test.each(['main', 'release', '--upload-pack=false'])(
  'a fork’s branch named %s is fetched by number, with no hook',
  async (branch) => {
    const { github, track, work, clone, folder, git, publish } = await setUp();
    git()('push', 'origin', 'main:release');
    script(join(clone, '.git', 'hooks'), 'post-checkout', `touch "${folder}/hooked"`);
    publish('theirs', 'refs/pull/5/head');
    const started = await work(
      await track(github.pull('acme/api#5', { branch, author: 'ana', requested: ['me'] })),
    );
    expect(started.branch).toBe('pr-5');
    expect([existsSync(join(started.worktree, 'theirs')), existsSync(join(folder, 'hooked'))]).toEqual([
      true,
      false,
    ]);
  },
);

test('a branch that is checked out already is used where it is, and never removed', async () => {
  const { app, github, track, work, clone, git } = await setUp();
  git()('switch', '-c', 'retry');
  git()('push', 'origin', 'retry', 'retry:refs/pull/4/head');
  const id = await track(github.pull('acme/api#4', { branch: 'retry' }));
  expect(await work(id)).toMatchObject({ worktree: clone, branch: 'retry' });
  app.run('items.complete', { ids: [id] });
  await expect(app.call('work.removeWorktree', { id })).rejects.toThrow('Tend did not make it');
});

test('a pushed branch is offered as a draft, which is tracked under the issue', async () => {
  const { app, github, track, work, git, commit } = await setUp();
  const id = await track(github.issue('acme/api#7', { title: 'Rate limits' }));
  const { worktree, branch } = await work(id);
  const offered = async () => (await app.call('work.worktree', { id })).draft;
  git(worktree)('push', 'origin', branch);
  commit(worktree, 'limits');
  expect(await offered()).toBeNull();
  git(worktree)('push', 'origin', branch);

  const draft = await offered();
  const { url } = await app.call('github.createDraft', draft);
  expect(github.writes).toMatchObject([
    { head: branch, base: 'main', draft: true, title: 'Rate limits', body: 'Closes #7' },
  ]);
  expect(app.get(id)).toMatchObject({ stage: 'draft-pr', observed: { pulls: [{ url, draft: true }] } });
  expect(await offered()).toBeNull();
  await expect(app.call('github.createDraft', draft)).rejects.toThrow('already exists');
  expect(await work(id)).toMatchObject({ worktree, branch });
});

test('a worktree is removed only when its todo is done and it is clean and pushed', async () => {
  const { app, github, track, work, git, commit, clone } = await setUp();
  const id = await track(github.issue('acme/api#7'));
  const { worktree, branch } = await work(id);
  const remove = () => app.call('work.removeWorktree', { id });
  await expect(remove()).rejects.toThrow('is not done');
  app.run('items.complete', { ids: [id] });
  expect(app.run('work.now')).toBeNull();
  git()('config', 'status.showUntrackedFiles', 'no');
  writeFileSync(join(worktree, 'new'), 'x');
  await expect(remove()).rejects.toThrow('uncommitted changes');
  commit(worktree, 'new');
  await expect(remove()).rejects.toThrow('not pushed');
  expect(await app.call('work.removable')).toEqual([]);
  git(worktree)('push', 'origin', branch);
  writeFileSync(join(clone, '.git', 'info', 'exclude'), '.env\nnode_modules\n');
  mkdirSync(join(worktree, 'web', 'node_modules'), { recursive: true });
  for (const file of ['.env', 'web/node_modules/left-pad.js']) writeFileSync(join(worktree, file), 'x');
  await expect(remove()).rejects.toThrow('would be lost, such as .env');
  rmSync(join(worktree, '.env'));
  expect(await app.call('work.removable')).toMatchObject([{ id, path: worktree }]);
  await remove();
  expect([existsSync(worktree), git()('branch', '--list', branch)]).toEqual([false, branch]);
});

test('the wrong folder, or a change since the preview, starts nothing', async () => {
  const { app, github, track, clone, folder } = await setUp();
  const web = await track(github.issue('acme/web#1'));
  await expect(app.call('work.preview', { id: web, clone })).rejects.toThrow('not a clone of acme/web');
  await expect(app.call('work.preview', { id: web, clone: folder })).rejects.toThrow('not a git clone');

  const id = await track(github.issue('acme/api#7'));
  const { steps } = await app.call('work.preview', { id, clone });
  await app.call('work.setLauncher', { kind: 'default', launcher: ['true'] });
  await expect(app.call('work.start', { id, clone, agreed: steps })).rejects.toThrow('since you confirmed');
  await expect(app.call('work.setLauncher', { kind: 'code', launcher: ['./run'] })).rejects.toThrow(
    'whole path',
  );
  expect(existsSync(`${clone}.worktrees`)).toBe(false);
});

test('one todo is Now at a time, and Undo brings back the one before', async () => {
  const { app, work } = await setUp();
  const [first, second] = ['Write', 'Read'].map((description) => app.run('items.add', { description }).id);
  expect(await work(first, {})).toMatchObject({ worktree: null, launched: false });
  await work(second, {});
  expect(app.run('work.now').id).toBe(second);
  await app.call('history.undo');
  expect(app.run('work.now').id).toBe(first);
});

test.each([
  ['GitHub Actions', {}],
  ['another service', { url: 'https://ci.example.com/builds/1' }],
])('the follow-up to a flake in %s asks for the clone, and gets its own branch', async (_name, fields) => {
  const { app, github, track, work, clone } = await setUp();
  const checks = (conclusion) => [{ name: 'e2e', conclusion }];
  await track(github.pull('acme/api#1', { checks: checks('FAILURE') }));
  github.pull('acme/api#1', { checks: checks('SUCCESS') });
  await app.call('github.refresh');
  const { id, links } = app.run('github.trackFlake', { repository: 'acme/api', workflow: 'CI', name: 'e2e' });
  if (fields.url) app.run('items.update', { id, links: links.with(0, fields.url) });

  expect(await app.call('work.preview', { id })).toMatchObject({ needsCloneOf: 'acme/api' });
  const { worktree, branch } = await work(id);
  expect(branch).toBe('todo-2-investigate-the-flaky-job-e2e-in');
  expect(app.run('work.setup').clones).toEqual({ 'acme/api': clone });
  expect(await work(id, {})).toMatchObject({ worktree });
});

test('an assistant can save a plan, and can neither advance nor launch', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'acme/api#7 Limits', type: 'Issue' });
  expect(app.run('items.update', { id, workPlan: '1. Bucket' }, 'agent')).toMatchObject({
    workPlan: '1. Bucket',
    stage: null,
  });
  await expect(app.call('items.update', { id, stage: 'execute' }, 'agent')).rejects.toThrow('stage');
  for (const name of ['setStage', 'preview', 'start', 'setLauncher', 'setup', 'removeWorktree'])
    await expect(app.call(`work.${name}`, { id }, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(app.call('github.createDraft', { id }, 'agent')).rejects.toMatchObject({ code: 'forbidden' });
});

test('an export carries the stage and plan but no launcher, and a restored backup cannot set one', async () => {
  const app = await openTestApp();
  const { id } = app.run('items.add', {
    description: 'acme/api#7 Limits',
    type: 'Issue',
    workPlan: 'Bucket',
  });
  app.run('work.setStage', { id, stage: 'plan' });
  await app.call('work.setLauncher', { kind: 'default', launcher: ['my-editor'] });
  const path = join(scratchFolder(), 'tend.json');
  await app.call('export.json', { path });
  expect(readFileSync(path, 'utf8')).not.toContain('my-editor');
  const other = await openTestApp();
  await other.call('import.run', { path });
  expect(other.get(id)).toMatchObject({ stage: 'plan', workPlan: 'Bucket' });

  const backup = await app.call('backups.create');
  await app.call('work.setLauncher', { kind: 'default', launcher: [] });
  await app.call('backups.restore', { id: backup.id });
  expect(app.run('work.setup').launchers).toEqual({});
});
