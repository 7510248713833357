import { setTimeout as sleep } from 'node:timers/promises';
import { compared } from './support/figures.js';
import { EMPTY_APP, launch } from './support/probed.js';
import { filledHome, newFolder } from './support/tasks.js';

const SETTLE_MS = 30_000;

async function watch(home, app) {
  await (await launch(home, { app })).quit();
  const running = await launch(home, { app });
  const settled = () => sleep(SETTLE_MS).then(running.megabytes);
  const open = async (times) => {
    for (let time = 0; time < times; time++) await running.ask('open', time % 2 ? 'hotkey' : 'click');
    return settled();
  };
  await running.ask('hide');
  const figures = { 'idle, MB': await settled() };
  const before = running.cpuMs();
  await sleep(SETTLE_MS);
  figures['idle, % of a core'] = (100 * (running.cpuMs() - before)) / SETTLE_MS;
  figures['after 100 opens, MB'] = await open(100);
  figures['after 1,000 more, MB'] = await open(1000);
  if (!app) {
    await running.inPage('today', () => window.tend.desktop('show', 'window'));
    await sleep(2000);
    await running.ask('close', 'window');
  }
  figures['after the window was used, MB'] = await settled();
  await running.quit();
  return figures;
}

/** PSS of all processes, with 10,000 todos. One app runs at a time, or they would share the binary's pages. */
export default async function memoryBench() {
  const [ours, theirs] = [await watch(filledHome(10_000)), await watch(newFolder(), EMPTY_APP)];
  return Object.fromEntries(Object.keys(ours).map((name) => [name, compared(ours[name], theirs[name])]));
}
