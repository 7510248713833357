// TEND_BENCH_ITEMS and TEND_BENCH_DAYS make it smaller.
import { cpSync, existsSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diceOf } from '../support/sync-model/chance.js';
import { DAY, Network, PASSPHRASE } from '../support/sync-model/computers.js';
import { filesUnder } from '../support/sync-model/service.js';
import { median, rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder, tasksFile } from './support/tasks.js';

const ITEMS = Number(process.env.TEND_BENCH_ITEMS ?? 10_000);
const DAYS = Number(process.env.TEND_BENCH_DAYS ?? 365);
const ROUNDS_A_DAY = 10;

const launchOn = (home) => launch({ TEND_HOME: home, TEND_SYNC_PASSPHRASE: PASSPHRASE });

/** Copies new files as a sync service does, which gives each its name only once it is whole. */
function deliver(from, to) {
  for (const name of filesUnder(from).filter((name) => !existsSync(join(to, name)))) {
    const draft = join(to, dirname(name), '.arriving.tmp');
    cpSync(join(from, name), draft);
    renameSync(draft, join(to, name));
  }
}

/** The running app joins a place that another computer has filled, and then takes its changes unasked. */
async function inTheApp() {
  const network = new Network();
  network.now = Date.now();
  const other = await network.add();
  await other.call('import.run', { path: tasksFile(ITEMS) });
  // Unlike the tests' key, this one takes as long to open as a user's.
  await other.call('sync.connect', { place: other.place });
  const place = newFolder();
  deliver(other.place, place);

  // A launch counts as done once the popover shows a row.
  const joiner = await network.add();
  joiner.add('Connect this computer', { priority: 'P0' });
  await joiner.core.close();
  const app = await launchOn(joiner.home);
  await sleep(3000);
  async function watched(work) {
    await app.ask('watchStalls');
    const took = await timed(work);
    await sleep(1500);
    return { took, stall: await app.ask('longestStall') };
  }
  const joining = await watched(() => app.call('sync.connect', { place }));
  if ((await app.call('today.counts')).todos !== ITEMS + 1) throw new Error('Not every todo has arrived.');

  const [arrivals, sendings] = [[], []];
  for (let run = 1; run <= 7; run++) {
    const [id, description] = [`TODO-${run}`, `Changed ${run}`];
    other.run('items.update', { id, description });
    await other.call('sync.run');
    arrivals.push(
      await watched(async () => {
        deliver(other.place, place);
        while ((await app.call('items.get', { id })).item.description !== description) await sleep(20);
      }),
    );
    const files = new Set(filesUnder(place));
    sendings.push(
      await watched(async () => {
        await app.call('items.complete', { ids: [id] });
        while (!filesUnder(place).some((name) => name.endsWith('.age') && !files.has(name))) await sleep(20);
      }),
    );
  }
  await app.quit();
  await network.close();
  const figures = (runs) => ({
    'takes, ms': rounded(median(runs.map(({ took }) => took))),
    'slowest, ms': rounded(Math.max(...runs.map(({ took }) => took))),
    'longest stall, ms': rounded(Math.max(...runs.map(({ stall }) => stall))),
  });
  return {
    [`joining ${ITEMS} todos`]: figures([joining]),
    'from a file’s arrival until its change shows': figures(arrivals),
    'from a change until its file is written': figures(sendings),
  };
}

/**
 * Two computers take turns. A day has ten rounds, each after one new todo, one completion and three edits, and the
 * daily clean-up. The figures are the highest that the place reached at the end of any day.
 */
async function aYearOfUse() {
  const network = new Network();
  const dice = diceOf(1);
  const first = await network.add();
  await first.call('import.run', { path: tasksFile(ITEMS) });
  await network.join(first);
  await network.join(await network.add());
  const open = first.store.all('SELECT public_id AS id FROM items').map(({ id }) => id);
  const most = { files: 0, bytes: 0 };
  for (let day = 0; day < DAYS; day++) {
    const computer = network.computers[day % 2];
    await computer.sync();
    for (let round = 0; round < ROUNDS_A_DAY; round++) {
      network.now += DAY / ROUNDS_A_DAY;
      open.push(computer.add(`Follow up on request ${day}.${round}`));
      computer.run('items.complete', { ids: open.splice(dice.below(open.length), 1) });
      computer.run('items.appendNote', {
        id: dice.of(open),
        text: `Asked again on day ${day}, with no answer yet.`,
      });
      computer.run('items.prioritise', { ids: [dice.of(open)], priority: dice.of(['P1', 'P2', 'P4']) });
      computer.run('items.plan', { ids: [dice.of(open)], planned: computer.core.clock().today });
      await computer.sync();
    }
    await computer.call('trash.collect', {}, 'system');
    await computer.call('trash.empty', { expiredOnly: true }, 'system');
    await computer.sync();
    const sizes = filesUnder(computer.place).map((name) => statSync(join(computer.place, name)).size);
    most.files = Math.max(most.files, sizes.length);
    most.bytes = Math.max(
      most.bytes,
      sizes.reduce((sum, size) => sum + size),
    );
  }
  await network.settle();
  await network.close();
  return { [`the place during ${DAYS} days of use`]: { files: most.files, MB: rounded(most.bytes / 1e6) } };
}

export default async function syncBench() {
  return { ...(await inTheApp()), ...(await aYearOfUse()) };
}
