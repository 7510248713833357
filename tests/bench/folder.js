import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openApp } from '../../src-main/app';
import { median, rounded } from './support/figures.js';
import { newFolder, tasksFile } from './support/tasks.js';

function threadCpu() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** How long `work` takes, and the longest turn of the event loop meanwhile, by the clock and in CPU time. */
async function measure(work) {
  const started = performance.now();
  let [wall, cpu, isDone] = [started, threadCpu(), false];
  const longest = { wall: 0, cpu: 0 };
  const done = work().finally(() => (isDone = true));
  do {
    await nextTurn();
    longest.wall = Math.max(longest.wall, performance.now() - wall);
    longest.cpu = Math.max(longest.cpu, threadCpu() - cpu);
    [wall, cpu] = [performance.now(), threadCpu()];
  } while (!isDone);
  await done;
  return { took: performance.now() - started, ...longest };
}

async function openWithFolder(fill) {
  const [home, folder] = [newFolder(), newFolder()];
  const core = await openApp({ home, env: { TEND_HOME: home } });
  const call = (name, input = {}) => core.call(name, input, 'user');
  await fill(call, folder);
  await call('folder.choose', { path: folder });
  const change = (name, input) => measure(() => call(name, input).then(() => call('folder.sync')));
  return { core, folder, change };
}

async function completions(count) {
  const { core, folder, change } = await openWithFolder((call) =>
    call('import.run', { path: tasksFile(count) }),
  );
  const runs = [];
  for (let run = 1; run <= 11; run++) runs.push(await change('items.complete', { ids: [`TODO-${run * 7}`] }));
  await core.close();
  const done = readFileSync(join(folder, 'TODO.md'), 'utf8').match(/\d \|$/gm);
  if (done.length !== runs.length) throw new Error('The completions did not reach TODO.md.');
  return runs;
}

/** Checks half of a list whose every item has a note, and undoes that. */
async function undoneChecks(count) {
  const text = Array.from({ length: count }, (_, at) => `- Item ${at}\n  Note ${at}\n`).join('');
  const { core, folder, change } = await openWithFolder(async (call, path) => {
    await call('lists.create', { name: 'long' });
    await call('folder.choose', { path });
    writeFileSync(join(path, 'lists', 'long.md'), `# long\n\n${text}`);
    await call('folder.sync');
  });
  const ids = Array.from({ length: count / 2 }, (_, at) => `ITEM-${2 * at + 1}`);
  const runs = [];
  for (let run = 0; run < 3; run++) {
    await change('lists.check', { ids });
    runs.push(await change('history.undo'));
  }
  await core.close();
  if (!readFileSync(join(folder, 'lists', 'long.md'), 'utf8').includes(text))
    throw new Error('The list did not come back as it was.');
  return runs;
}

/** What a change costs with the Markdown folder on, from the command until the files are written. */
export default async function folderBench() {
  const figures = (runs) => ({
    'takes, ms': rounded(median(runs.map(({ took }) => took))),
    'longest turn, ms': rounded(median(runs.map(({ wall }) => wall))),
    'longest turn, CPU ms': rounded(median(runs.map(({ cpu }) => cpu))),
    'worst turn, CPU ms': rounded(Math.max(...runs.map(({ cpu }) => cpu))),
  });
  const table = { 'complete one of 10,000 todos': figures(await completions(10_000)) };
  for (const count of [1250, 2500, 5000])
    table[`undo checking half of ${count} items`] = figures(await undoneChecks(count));
  return table;
}
