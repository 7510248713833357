import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { openApp } from '../../src-main/app';
import { blankReminder, reminders } from '../../src-main/reminders/table';
import { momentAt } from '../../src-shared/time/moment';

const board = JSON.parse(readFileSync('tests/fixtures/sweep-development.json', 'utf8'));

/** The development board's titles over and over, so that thousands of reminders share their words. */
async function sweepOnce(count) {
  const home = mkdtempSync(join(tmpdir(), 'tend-bench-'));
  const core = await openApp({ home, env: {}, clock: () => momentAt(board.now, 'UTC') });
  const rows = Array.from({ length: count }, (_, at) => {
    const { title, detail = '', dueAt, createdAt } = board.reminders[at % board.reminders.length];
    return {
      ...blankReminder(createdAt),
      id: `REM-${at + 1}`,
      title: `${title} no. ${at}`,
      detail: detail ?? '',
      dueAt: dueAt?.slice(0, 10) ?? null,
    };
  });
  core.write({ command: 'import.run', action: 'Imported', actor: 'user' }, ({ store }) =>
    reminders.insertMany(store, rows),
  );

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await sleep(10);
  const started = performance.now();
  await core.call('sweep.run', {}, 'user');
  const took = performance.now() - started;
  await sleep(10);
  delay.disable();
  await core.close();
  rmSync(home, { recursive: true });
  return { 'ms a reminder': took / count, 'longest stall, ms': delay.max / 1e6 };
}

export default async function sweepBench() {
  await sweepOnce(200);
  const table = {};
  for (const count of [1000, 10_000]) {
    const runs = [await sweepOnce(count), await sweepOnce(count), await sweepOnce(count)];
    const median = (key) =>
      Number(
        runs
          .map((run) => run[key])
          .sort((a, b) => a - b)[1]
          .toPrecision(2),
      );
    table[`Sweep of ${count}`] = Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(key)]));
  }
  return table;
}
