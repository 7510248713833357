import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { compared, rounded, sideBySide, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { filledHome, newFolder, plainEnv, task, tasksFile, tend } from './support/tasks.js';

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

/** Whole processes against Taskwarrior's, in milliseconds. */
export default async function cliBench() {
  const table = {};
  for (const count of [10_000, 100_000]) {
    const file = tasksFile(count);
    let ours, theirs;
    table[`import, ${count}`] = compared(
      ...(await sideBySide(
        3,
        () => timed(() => tend((ours = newFolder()), 'import', file, '--yes')),
        () => timed(() => task((theirs = newFolder()), 'import', file)),
      )),
    );
    const served = filledHome(count);
    const app = await launch(served);
    await sleep(8000);
    for (const [name, [ourArgs, theirArgs]] of Object.entries(WORK)) {
      const [asking, alone, peer] = await sideBySide(
        7,
        () => timed(() => tend(served, ...ourArgs)),
        () => timed(() => tend(ours, ...ourArgs)),
        () => timed(() => task(theirs, ...theirArgs)),
      );
      table[`${name}, ${count}, app running`] = compared(asking, peer);
      table[`${name}, ${count}, app not running`] = compared(alone, peer);
    }
    await app.quit();
  }
  const nothing = (node, env) => () => timed(() => execFileSync(node, ['-e', ''], { env }));
  const [node, electron] = await sideBySide(
    7,
    nothing('node', plainEnv),
    nothing(process.execPath, process.env),
  );
  console.log(`An empty script takes ${rounded(node)} ms on Node and ${rounded(electron)} ms on Electron’s.`);
  return table;
}
