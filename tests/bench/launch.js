import { setTimeout as sleep } from 'node:timers/promises';
import { compared, median, sideBySide } from './support/figures.js';
import { launch, launchEmpty } from './support/probed.js';

/** Longer than the time in which a click that hid the popover does not open it again. */
const BETWEEN_OPENS_MS = 400;

async function measure(start, work) {
  const app = await start();
  try {
    return await work(app);
  } finally {
    await app.quit();
  }
}

const opening = (trigger) => async (app) => {
  await sleep(5000);
  await app.ask('hide');
  const times = [];
  for (let run = 0; run < 11; run++)
    times.push(await sleep(BETWEEN_OPENS_MS).then(() => app.ask('open', trigger)));
  return median(times);
};

/** Launching and opening, against an empty app. In milliseconds. */
export default async function launchBench({ env }) {
  const starts = [() => launch(env), launchEmpty];
  const both = async (runs, work) =>
    compared(...(await sideBySide(runs, ...starts.map((start) => () => measure(start, work)))));
  // The first launches fill the caches, and run the day's jobs.
  await both(2, () => sleep(3000, 1));
  return {
    'launch to painted': await both(9, ({ launchMs }) => launchMs),
    'tray click to typeable': await both(1, opening('click')),
    'hotkey to typeable': await both(1, opening('hotkey')),
  };
}
