import { setTimeout as sleep } from 'node:timers/promises';
import { compared } from './support/figures.js';
import { launch, launchEmpty } from './support/probed.js';

const SETTLE_MS = 30_000;

async function watch(start, useWindow) {
  await (await start()).quit();
  const running = await start();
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
  await useWindow?.(running);
  figures['after the window was used, MB'] = await settled();
  await running.quit();
  return figures;
}

async function openAndCloseWindow(app) {
  await app.inPage('today', () => window.tend.desktop('show', 'window'));
  await sleep(2000);
  await app.ask('close', 'window');
}

/** PSS of all processes. One app runs at a time, or they would share the binary's pages. */
export default async function memoryBench({ env }) {
  const [ours, theirs] = [await watch(() => launch(env), openAndCloseWindow), await watch(launchEmpty)];
  return Object.fromEntries(Object.keys(ours).map((name) => [name, compared(ours[name], theirs[name])]));
}
