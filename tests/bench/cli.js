import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeCommand } from '../../src-main/doors/desktop/path-command';
import { unpackPackage } from '../support/packaged.js';
import { TODO_COUNT } from './support/everything.js';
import { rounded, sideBySide, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder, run, task, tasksFile, tend } from './support/tasks.js';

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
};

/** Long enough for the app to write the folder after an `add`, so that this falls on no other command. */
const BETWEEN_COMMANDS_MS = 600;

async function compare(runs, commands) {
  const measures = Object.values(commands).map(
    (command) => () => sleep(BETWEEN_COMMANDS_MS).then(() => timed(command)),
  );
  const times = await sideBySide(runs, ...measures);
  return Object.fromEntries(Object.keys(commands).map((name, at) => [name, rounded(times[at])]));
}

/** Whole processes against Taskwarrior's and an empty script, in milliseconds. */
export default async function cliBench({ env }) {
  const [packaged, theirs] = [await unpackPackage(), newFolder()];
  const packagedTend = join(newFolder(), 'tend');
  writeCommand(packagedTend, {
    command: join(packaged.folder, 'tend-desktop'),
    args: [join(packaged.folder, 'resources', 'app.asar', 'dist', 'main', 'cli.cjs')],
  });
  await task(theirs, 'import', tasksFile(TODO_COUNT));
  const table = {};
  async function compareAll(state, runs) {
    for (const [name, [ourArgs, theirArgs]] of Object.entries(WORK))
      table[`${name}, ${state}`] = await compare(runs, {
        npm: () => tend(env, ...ourArgs),
        packaged: () => run(packagedTend, ourArgs, env),
        Taskwarrior: () => task(theirs, ...theirArgs),
        'empty Node': () => run('node', ['-e', '']),
        'empty Electron’s Node': () => run(process.execPath, ['-e', ''], { ELECTRON_RUN_AS_NODE: '1' }),
      });
  }
  const app = await launch(env);
  await sleep(8000);
  await compareAll('app running', 9);
  await app.quit();
  await compareAll('app not running', 3);
  packaged.remove();
  return table;
}
