import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startGitHub } from '../support/github/server.js';
import { median, rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { filledHome, newFolder, tasksFile } from './support/tasks.js';

/** The development board's reminders over and over, so that thousands share their words. */
function boardFile(count) {
  const board = JSON.parse(readFileSync('tests/fixtures/sweep-development.json', 'utf8')).reminders;
  const reminders = Array.from({ length: count }, (_, at) => {
    const { title, detail, dueAt, createdAt } = board[at % board.length];
    return { id: `REM-${at + 1}`, title: `${title} no. ${at}`, status: 'open', detail, dueAt, createdAt };
  });
  const file = join(newFolder(), 'cases.json');
  writeFileSync(file, JSON.stringify({ schemaVersion: 15, cases: [], reminders }));
  return file;
}

/** The longest that the running app's main thread, which opens and answers the popover, is held. */
export default async function stallBench() {
  const github = await startGitHub();
  const app = await launch(filledHome(100), {
    env: { TEND_GITHUB_API: github.api, TEND_GITHUB_TOKEN: github.token },
  });
  await sleep(5000);
  const table = {};
  async function watch(name, work) {
    await app.ask('watchStalls');
    const took = await timed(work);
    await sleep(1000);
    (table[name] ??= []).push([took, await app.ask('longestStall')]);
  }

  const [tasks, board] = [tasksFile(100_100), boardFile(10_000)];
  const pulls = Array.from({ length: 200 }, (_, at) => `acme/api#${at + 1}`);
  for (const ref of pulls) {
    github.pull(ref);
    await app.call('todos.add', { description: ref, type: 'PR' });
  }
  for (let run = 0; run < 3; run++) {
    if (run > 0) await watch('undo of that import', () => app.call('history.undo'));
    await watch('import of 100,000', () => app.call('import.run', { path: tasks }));
  }
  await app.call('import.run', { path: board });
  for (let run = 0; run < 3; run++) {
    for (const ref of pulls) github.pull(ref, { checks: run % 2 ? 'passing' : 'failing' });
    await watch('refresh of 200 pull requests', () => app.call('github.refresh'));
    await watch('sweep of 10,000 reminders', () => app.call('sweep.run'));
    await watch('backup', () => app.call('backups.create'));
  }
  await app.quit();
  await github.close();
  const figures = (runs) => ({
    'takes, ms': rounded(median(runs.map(([took]) => took))),
    'longest stall, ms': rounded(median(runs.map(([, stall]) => stall))),
    'worst of the runs': rounded(Math.max(...runs.map(([, stall]) => stall))),
  });
  return Object.fromEntries(Object.entries(table).map(([name, runs]) => [name, figures(runs)]));
}
