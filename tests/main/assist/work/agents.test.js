import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { agentRuns } from '../../../../src-main/kernel/records/agent-runs';
import { postLetter } from '../../../../src-main/platform/agent-mailbox';
import { writeAgent } from '../../../support/agent.js';
import { openTestApp, scratchFolder } from '../../../support/app';
import { useBuiltCommandLine } from '../../../support/built-command-line.js';
import { commandLine } from '../../../support/cli.js';
import { serveApp } from '../../../support/socket.js';

beforeEach(useBuiltCommandLine);

async function setUp() {
  const app = await openTestApp();
  const { id } = app.run('items.add', { description: 'Limit the export', planned: '2027-04-01' });
  const folder = scratchFolder();
  const tend = commandLine(app.home, { cwd: folder, env: { TEND_GITHUB_TOKEN: 'secret' } });
  const words = (body) => ['agent', 'run', id, '--', writeAgent(folder, 'agent', body)];
  const report = (state, text) => app.call('agents.report', { id, state, text }, 'agent');
  const run = () => agentRuns.get(app.store, app.get(id));
  const alerts = async () => (await app.call('alerts.take', {}, 'system')).map(({ body }) => body);
  return { app, id, tend, words, report, run, alerts };
}

test('a todo waits while its agent works, and each thing said is one move and one notification', async () => {
  const { app, id, report, run, alerts } = await setUp();
  app.run('work.makeNow', { id });
  await report('working');
  expect([app.run('work.now'), app.run('waiting.list').total, await alerts()]).toEqual([null, 1, []]);
  await report('asking', 'Per \u001btoken?');
  expect(app.run('today.list').rows).toMatchObject([{ id, move: 'mine', why: 'Agent asks: “Per token?”' }]);
  expect(await alerts()).toEqual(['Agent asks: “Per token?”']);
  const post = (from, event) => postLetter(app.home, { run: from, at: app.core.clock().instant, event });
  post(run().id, { type: 'tool' });
  post(run().id, { type: 'turn-end', text: 'I have asked.' });
  post('an older run', { type: 'prompt' });
  await app.call('agents.check');
  expect([run().state, await alerts()]).toEqual(['asking', []]);
  expect(app.run('moves.markSeen', { ids: [id] })[0].move).toBeNull();
  await app.call('agents.dismiss', { id });
  expect(app.run('agents.list')).toEqual([]);
});

test('half an hour without a word is silence, unless the computer slept', async () => {
  const { app, id, report } = await setUp();
  const { since } = (await report('working')).agent;
  app.advance({ minutes: 300 });
  await app.core.scheduler.runIfDue('agents', true);
  expect(app.get(id).move).toBe('theirs');
  app.advance({ minutes: 30 });
  await app.core.scheduler.runIfDue('agents');
  expect(app.get(id)).toMatchObject({ move: 'mine', why: 'Agent not heard from', moveDetail: { since } });
});

test('an assistant cannot put off a todo that has a run', async () => {
  const { app, id, report } = await setUp();
  const other = app.run('items.add', { description: 'Another' }).id;
  await report('working');
  const asAgent = (name, input) => app.call(name, input, 'agent');
  for (const [name, input] of [
    ['items.snooze', { ids: [id], until: '2027-05-07' }],
    ['items.plan', { ids: [id], planned: '2027-05-07' }],
    ['items.update', { id, planned: 'someday' }],
    ['items.update', { id, status: 'waiting on Legal' }],
    ['items.update', { id, wait: { event: 'done', on: other } }],
  ])
    await expect(asAgent(name, input)).rejects.toThrow('was given to an agent');
  await asAgent('items.update', { id, notes: 'Half way', planned: null });
  await asAgent('items.snooze', { ids: [other], until: '2027-05-07' });
});

test('anything new that an agent says ends the user’s snooze', async () => {
  const { app, id, report, alerts } = await setUp();
  const snooze = () => app.run('items.snooze', { ids: [id], until: '2027-05-07' });
  const today = () => app.run('today.list').rows.map(({ why }) => why);
  snooze();
  await report('working');
  expect(app.get(id).snoozedUntil).toBe('2027-05-07');
  await report('asking', 'Per token?');
  expect([today(), await alerts()]).toEqual([['Agent asks: “Per token?”'], ['Agent asks: “Per token?”']]);
  snooze();
  await report('asking', 'Per token?');
  expect(today()).toEqual([]);
  await report('done');
  expect(today()).toEqual(['Agent finished']);
});

test('an agent that outlives its wrapper still runs, and no second one starts', async () => {
  const { app, id, tend, words, run } = await setUp();
  const wrapper = tend.start(...words('echo $$; exec sleep 50'));
  const agent = Number(String((await once(wrapper.stdout, 'data'))[0]));
  const checked = (fields) =>
    vi.waitFor(async () => {
      await app.call('agents.check');
      expect(run()).toMatchObject(fields);
    }, 20_000);
  await checked({ child: { pid: agent } });
  process.kill(run().process.pid, 'SIGKILL');
  await checked({ state: 'working', process: { pid: agent } });
  expect(await app.call('agents.goTo', { id })).toMatchObject({ started: false });
  process.kill(agent, 'SIGKILL');
  await checked({ what: 'Agent died', process: null });
});

test.each(['running', 'closed'])(
  'with the app %s, a wrapped agent is an assistant without secrets',
  async (state) => {
    const { app, id, tend, words } = await setUp();
    if (state === 'running') {
      const server = await serveApp(app.core);
      onTestFinished(() => server.close());
    }
    const body = `echo "ran$TEND_GITHUB_TOKEN"; echo garbage | tend agent hook; echo $?
tend done ${id}; tend agent run ${id} -- true; exit 127`;
    const { code, stdout, stderr } = await tend(...words(body));
    expect([code, stdout]).toEqual([127, 'ran\n0\n']);
    expect(stderr).toMatch(/only the user can[^]*may not run agents.begin/);
    expect(await tend.json('agents')).toMatchObject([{ id, state: 'failed' }]);
    expect(app.get(id).done).toBeNull();
  },
);

test.each([
  ['SIGINT', 'Agent was interrupted'],
  ['SIGHUP', 'Agent’s terminal was closed'],
  ['SIGKILL', 'Agent died'],
])('after %s, a Tend that was not running says: %s', async (signal, why) => {
  const { app, id, tend, words, run } = await setUp();
  const wrapper = tend.start(...words('echo $$; exec sleep 50'));
  const agent = Number(String((await once(wrapper.stdout, 'data'))[0]));
  const closed = once(wrapper, 'close');
  process.kill(run().process.pid, signal);
  if (signal === 'SIGKILL') process.kill(agent, signal);
  await closed;
  await app.call('agents.check');
  expect(app.get(id)).toMatchObject({ move: 'mine', why });
});

test('a pid that another process has taken is a death', async () => {
  const { app, id, report, run } = await setUp();
  await report('working');
  const reused = { ...run(), process: { pid: process.pid, started: 'before the reboot' } };
  await app.core.bookkeep((store) => agentRuns.set(store, app.get(id), reused));
  await app.call('agents.check', { processes: 'by-start-time' });
  expect(app.get(id).why).toBe('Agent died');
});

test('after Esc in the agent, which goes on running, the todo is back until the next prompt', async () => {
  const { app, id, tend, words } = await setUp();
  const body = `hook UserPromptSubmit; hook Interrupt; tend agents; hook UserPromptSubmit; tend agents`;
  expect((await tend(...words(body))).stdout).toMatch(/Agent was interrupted\n.*Agent is working\n$/);
  expect(app.get(id).done).toBeNull();
});

test('an agent outlives a restart of Tend, and what it says meanwhile notifies once', async () => {
  const { app, id, tend, words, run, alerts } = await setUp();
  const before = await serveApp(app.core);
  const go = join(scratchFolder(), 'go');
  const body = `echo started; until [ -e '${go}' ]; do sleep 0.1; done
hook Stop ',"last_assistant_message":"Per token?"'; echo asked; exec sleep 50`;
  const wrapper = tend.start(...words(body));
  const closed = once(wrapper, 'close');
  onTestFinished(() => wrapper.kill() && closed);
  await once(wrapper.stdout, 'data');
  await before.close();
  writeFileSync(go, '');
  await once(wrapper.stdout, 'data');
  expect(run().state).toBe('working');

  const restarted = await openTestApp({ home: app.home });
  await restarted.core.scheduler.runIfDue('agents');
  expect(restarted.get(id).agent).toMatchObject({ state: 'asking', runsIn: expect.any(String) });
  expect([await alerts(), await alerts()]).toEqual([['Agent asks: “Per token?”'], []]);
});
