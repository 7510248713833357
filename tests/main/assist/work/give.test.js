import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { writeAgent } from '../../../support/agent.js';
import { useBuiltCommandLine } from '../../../support/built-command-line.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';
import { openWorkApp } from '../../../support/work-app.js';

beforeEach(useBuiltCommandLine);

/** The app is running, and its agent is a script by Claude Code's name. */
async function setUp(script) {
  const scene = await openWorkApp();
  const { app, folder, clone } = scene;
  onTestFinished((await serveApp(app.core)).close);
  const launcher = ['env', writeAgent(folder, 'claude', script), '{brief}'];
  await app.call('work.setLauncher', { kind: 'agent', launcher });
  async function give(...ids) {
    const clones = Object.fromEntries(ids.map((id) => [id, clone]));
    const { todos } = await app.call('agents.preview', { ids, clones });
    const given = await app.call('agents.give', { ids, clones, agreed: todos.map(({ steps }) => steps) });
    expect(given.flatMap(({ problem }) => problem ?? [])).toEqual([]);
    return given;
  }
  const ended = (id, fields) =>
    vi.waitFor(() => expect(app.get(id).agent).toMatchObject({ runsIn: null, ...fields }), 20_000);
  const add = (description) => app.run('items.add', { description }).id;
  return { ...scene, give, ended, add, tend: commandLine(app.home, { cwd: folder }) };
}

test('todos of different kinds go to agents at once, each in a worktree of its own', async () => {
  const { app, github, track, add, tend, ended } = await setUp('echo done > work.txt');
  const ids = [add('Limit the export'), add('Limit the export'), await track(github.issue('acme/api#7'))];
  const words = ['agent', 'give', ...ids.map((id) => id.replace(/\D+/, '')), '--repo', 'my api'];
  expect([(await tend(...words)).code, app.run('agents.list')]).toEqual([3, []]);
  const given = await tend.json(...words, '--yes');
  expect(new Set(given.map(({ worktree }) => worktree)).size).toBe(3);
  for (const id of ids) await ended(id, { state: 'done', changes: { files: 1, added: 1, removed: 0 } });
  expect(ids.map((id) => app.get(id))).toMatchObject(ids.map(() => ({ move: 'mine', done: null })));
});

test('going to an agent says where it runs, and a note closes it and resumes its conversation', async () => {
  const { app, add, give, ended } = await setUp(String.raw`case "$*" in
*--resume\ s-1\ Read*) hook Stop ",\"last_assistant_message\":\"$(tail -1 "$TEND_BRIEF")\"";;
*--resume\ s-1*) hook UserPromptSubmit; hook Stop ',"last_assistant_message":"Per token it is."';;
*) hook Stop; exec sleep 50;;
esac`);
  const id = add('Limit the export');
  const [{ worktree }] = await give(id);
  await ended(id, { state: 'done', runsIn: expect.any(String) });
  expect(await app.call('agents.goTo', { id })).toEqual({
    started: false,
    runsIn: expect.stringContaining(worktree),
  });
  await app.call('agents.goTo', { id, note: 'Per token or per user?' });
  await ended(id, { state: 'asking', text: 'Per token or per user?' });
  await app.call('agents.goTo', { id });
  await ended(id, { state: 'done', text: 'Per token it is.' });
});

test('the brief keeps every answer and note, however the agent is started again', async () => {
  const { app, add, give, ended } = await setUp(
    `grep -q 'Per user' "$TEND_BRIEF" || tend agent report TODO-1 asking 'Per token?'`,
  );
  const id = add('Limit the export');
  const [{ brief }] = await give(id);
  await ended(id, { state: 'asking' });
  for (const note of ['Per user.', 'Add a test.', undefined]) {
    await app.call('agents.goTo', { id, note });
    await ended(id, { state: 'done' });
  }
  await give(id);
  await ended(id, { state: 'done' });
  const text = readFileSync(brief, 'utf8');
  expect(text).toMatch(
    /\n> Per token\?\n\nThe user answers:\n\nPer user\.\n\n## Latest note[^]*Add a test\.$/,
  );
  expect(text).not.toContain('mark it done');
});

test.each([
  ['a red build', { checks: [{ name: 'unit', conclusion: 'FAILURE' }] }, /unit[^]*Make the failing checks/],
  ['a review', { threads: [[{ by: 'ana', text: 'Why a map?' }]] }, /Why a map\?[^]*review comments above/],
])('on %s the agent starts on exactly that, and the todo waits', async (_name, facts, task) => {
  const script = 'cp "$TEND_BRIEF" brief.md; until [ -e go ]; do sleep 0.1; done';
  const { app, github, track, publish, give, ended } = await setUp(script);
  publish('login', 'refs/heads/login', 'refs/pull/2/head');
  const id = await track(github.pull('acme/api#2', { branch: 'login', ...facts }));
  expect(app.get(id).move).toBe('mine');
  const [{ worktree }] = await give(id);
  const { move } = app.get(id);
  writeFileSync(join(worktree, 'go'), '');
  await ended(id, { state: 'done' });
  expect([move, app.get(id).move, github.writes]).toEqual(['theirs', 'mine', []]);
  expect(readFileSync(join(worktree, 'brief.md'), 'utf8')).toMatch(task);
});

test('a plain todo’s work is pushed and opened as a draft only as the user agreed', async () => {
  const { app, github, add, work, git, tend } = await setUp('');
  github.issue('acme/api#7');
  const id = add('Limit the export');
  const { worktree, branch } = await work(id);
  const status = () => app.call('work.worktree', { id });
  expect(await status()).toMatchObject({ draft: null, unpushed: null });
  writeFileSync(join(worktree, 'limit.txt'), 'bucket');
  const { steps } = (await status()).unpushed;
  expect(steps).toEqual(['Commit 1 file: limit.txt.', `Push ${branch} to acme/api.`]);

  writeFileSync(join(worktree, 'later.txt'), 'more');
  for (const agreed of [[], steps])
    await expect(app.call('work.openDraft', { id, title: 'Limit', body: '', agreed })).rejects.toThrow(
      'has changed',
    );
  expect((await tend('draft-pr', id, '--yes')).stderr).toContain('is not pushed');
  expect([git()('ls-remote', 'origin', branch), github.writes]).toEqual(['', []]);

  const { url } = await tend.json('draft-pr', id, '--push', '--yes');
  expect(git()('ls-tree', '--name-only', `origin/${branch}`)).toBe('README\nlater.txt\nlimit.txt');
  expect(github.writes).toMatchObject([
    { head: branch, base: 'main', draft: true, title: 'Limit the export' },
  ]);
  expect(app.get(id)).toMatchObject({ links: [url], done: null });
  expect(app.get('TODO-2')).toMatchObject({ type: 'PR', observed: { pulls: [{ url, draft: true }] } });
  expect(await status()).toMatchObject({ draft: null, unpushed: null });
});

test('a clone that is not on the connected GitHub is offered no draft', async () => {
  const { app, add, work, git, commit } = await setUp('');
  const id = add('Limit the export');
  commit((await work(id)).worktree, 'limits');
  git()('remote', 'set-url', 'origin', 'git@git.example:acme/api.git');
  expect(await app.call('work.worktree', { id })).toMatchObject({ draft: null, unpushed: null });
});
