import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRadicale } from '../../scripts/lib/caldav-servers.js';
import { root } from '../../scripts/lib/project.js';
import { openApp } from '../../src-main/app';
import { writeCommand } from '../../src-main/doors/desktop/path-command';
import { connectAssistant } from '../support/mcp.js';
import { unpackPackage } from '../support/packaged.js';
import { everythingOn, TODO_COUNT } from './support/everything.js';
import { median, rounded, sideBySide, timed } from './support/figures.js';
import { commandLines, liveIn, toolInputs } from './support/lived-in.js';
import { launch } from './support/probed.js';
import { newFolder, plainEnv, run, task, tasksFile, tend } from './support/tasks.js';

const WORK = {
  today: [
    ['today', '--limit', '20'],
    ['next', 'limit:20'],
  ],
  add: [
    ['add', 'renew the domain fri p2'],
    ['add', 'renew the domain', 'due:fri', 'priority:M'],
  ],
  search: [
    ['search', 'kalomi'],
    ['/kalomi/', 'list', 'limit:50'],
  ],
  'every todo': [['todos'], ['list']],
  'every todo as JSON': [['todos', '--json'], ['export']],
};

const RUNS = 3;
/** Long enough for the app to finish what it does at its start, or after a change. */
const SETTLE_MS = 3000;

const emptyScript = join(root, 'tests', 'bench', 'support', 'empty.cjs');
const emptyNode = () => run('node', [emptyScript]);

/** Everything on, with sync too, and the phone for the items of life. */
async function fullStore(count, caldav) {
  const { env, github } = await everythingOn(count);
  const { url, user, password } = await caldav.newAccount();
  Object.assign(env, {
    TEND_SYNC_PASSPHRASE: 'a passphrase for the benchmark',
    TEND_CALDAV_PASSWORD: password,
  });
  const core = await openApp({ home: env.TEND_HOME, env });
  await liveIn(core, count);
  await core.call('folder.retry', {}, 'user');
  await core.call('sync.connect', { place: newFolder(), keeping: 'environment' }, 'user');
  await core.call('phone.connect', { url, user, areas: ['life'], keeping: 'environment' }, 'user');
  await core.close();
  return { env, github };
}

/**
 * Runs each piece of work in turn, several times over, and gives each one's median time and longest stall. An empty
 * script runs just before each, if `besideEmpty` is set, so that both meet the same background work.
 */
async function timeEach(app, workOf, besideEmpty = false) {
  const samples = new Map();
  for (let at = 0; at < RUNS; at++)
    for (const [place, [name, work]] of workOf(at).entries()) {
      if (at === 0) samples.set(place, { name, times: [], empty: [], stalls: [] });
      const { times, empty, stalls } = samples.get(place);
      if (besideEmpty) empty.push(await timed(emptyNode));
      await app.ask('watchStalls');
      // One failure does not cost the other figures.
      times.push(await timed(work).catch((error) => (console.error(error.message), NaN)));
      stalls.push(await app.ask('longestStall'));
    }
  return [...samples.values()].map(({ name, times, empty, stalls }) => ({
    name,
    ms: median(times),
    empty: median(empty),
    stall: Math.max(...stalls),
  }));
}

async function everyCommand(app, env) {
  // The doctor reports its findings with the exit code 1.
  const line = (text) =>
    tend(env, ...text.split(' ')).catch((error) => text === 'doctor' || Promise.reject(error));
  const commands = await timeEach(
    app,
    (at) => commandLines(at).map((text) => [text, () => line(text)]),
    true,
  );
  const args = [join(root, 'scripts', 'tend.cjs')];
  const { client, use, close } = await connectAssistant({
    command: 'node',
    args,
    env: { ...plainEnv, ...env },
  });
  const { tools } = await client.listTools();
  const { id: stream } = await app.call('items.add', { description: 'Launch', type: 'Workstream' });
  async function useTool(name, input) {
    const { isError, text } = await use(name, input);
    if (isError) throw new Error(`${name}: ${text}`);
  }
  const uses = await timeEach(app, (at) => {
    const inputs = toolInputs(at, stream);
    return tools
      .filter(({ name, inputSchema }) => inputs[name] ?? (!inputSchema.required && name !== 'propose'))
      .map(({ name }) => [`MCP ${name}`, () => useTool(name, inputs[name] ?? {})]);
  });
  await close();
  return [...commands, ...uses];
}

/** Whole processes against Taskwarrior's and empty scripts, in milliseconds. */
async function againstPeers({ env, packaged, theirs }, state, runs) {
  const packagedTend = join(newFolder(), 'tend');
  const command = join(packaged.folder, 'tend-desktop');
  writeCommand(packagedTend, {
    command,
    args: [join(packaged.folder, 'resources/app.asar/dist/main/cli.cjs')],
  });
  const table = {};
  for (const [name, [ourArgs, theirArgs]] of Object.entries(WORK)) {
    const commands = {
      npm: () => tend(env, ...ourArgs),
      packaged: () => run(packagedTend, ourArgs, env),
      Taskwarrior: () => task(theirs, ...theirArgs),
      'empty Node': emptyNode,
      'empty Electron’s Node': () => run(command, [emptyScript], { ELECTRON_RUN_AS_NODE: '1' }),
    };
    const measure = (work, key) => async () => {
      const ms = await timed(work);
      // The folder, sync and the phone follow a change, and would slow down whatever runs next.
      if (name === 'add' && state === 'app running' && ['npm', 'packaged'].includes(key))
        await sleep(SETTLE_MS);
      return ms;
    };
    const times = await sideBySide(
      runs,
      ...Object.entries(commands).map(([key, work]) => measure(work, key)),
    );
    table[`${name}, ${state}`] = Object.fromEntries(
      Object.keys(commands).map((key, at) => [key, rounded(times[at])]),
    );
  }
  return table;
}

async function measure(caldav) {
  const theirs = newFolder();
  const [packaged, small, large] = await Promise.all([
    unpackPackage(),
    fullStore(100, caldav),
    fullStore(TODO_COUNT, caldav),
    task(theirs, 'import', tasksFile(TODO_COUNT)),
  ]);
  const [each, peers] = [{}, {}];
  for (const [count, { env, github }] of [
    [100, small],
    [TODO_COUNT, large],
  ]) {
    const app = await launch(env);
    await sleep(SETTLE_MS);
    if (count === TODO_COUNT)
      Object.assign(peers, await againstPeers({ env, packaged, theirs }, 'app running', 9));
    for (const { name, ms, empty, stall } of await everyCommand(app, env))
      each[name] = {
        ...each[name],
        [`${count}: ms`]: rounded(ms),
        ...(empty && { [`${count}: / empty`]: rounded(ms / empty) }),
        [`${count}: stall`]: Math.round(stall),
      };
    await app.quit();
    if (count === TODO_COUNT)
      Object.assign(peers, await againstPeers({ env, packaged, theirs }, 'app not running', 3));
    await github.close();
  }
  packaged.remove();
  console.table(each);
  return peers;
}

export default async function cliBench() {
  const caldav = await startRadicale();
  return measure(caldav).finally(() => caldav.stop());
}
