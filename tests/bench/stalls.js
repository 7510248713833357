import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PULLS, TODO_COUNT } from './support/everything.js';
import { median, rounded, timed } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder, tasksFile } from './support/tasks.js';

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
export default async function stallBench({ env, github, folder }) {
  const app = await launch(env);
  await sleep(8000);
  const table = {};
  async function watch(name, work) {
    await app.ask('watchStalls');
    const took = await timed(work);
    // Writing the folder follows the work, and counts as part of it.
    await app.call('folder.sync');
    await sleep(1000);
    (table[name] ??= []).push([took, await app.ask('longestStall')]);
  }

  function editTable(run) {
    const file = join(folder, 'TODO.md');
    writeFileSync(file, readFileSync(file, 'utf8').replace(' review the ', ` review edit ${run} of `));
    return app.call('folder.sync');
  }

  await app.call('import.run', { path: boardFile(1000) });
  for (let run = 0; run < 3; run++) {
    for (const ref of PULLS) github.pull(ref, { checks: run % 2 ? 'passing' : 'failing' });
    await watch('refresh of 200 changed pull requests', () => app.call('github.refresh'));
    await watch('reading the calendar', () => app.call('calendar.refresh'));
    await watch('writing a completion', () => app.call('items.complete', { ids: [`TODO-${500 + run}`] }));
    await watch('taking in an edit of TODO.md', () => editTable(run));
    await watch('sweep of 1,000 reminders', () => app.call('sweep.run'));
    await watch('backup', () => app.call('backups.create'));
  }
  // The file's first tasks are in the store already.
  const tasks = tasksFile(TODO_COUNT + 1000);
  for (let run = 0; run < 3; run++) {
    await watch('import of 1,000 more todos', () => app.call('import.run', { path: tasks }));
    await watch('undo of that import', () => app.call('history.undo'));
  }
  await app.quit();
  const figures = (runs) => ({
    'takes, ms': rounded(median(runs.map(([took]) => took))),
    'longest stall, ms': rounded(median(runs.map(([, stall]) => stall))),
    'worst of the runs': rounded(Math.max(...runs.map(([, stall]) => stall))),
  });
  return Object.fromEntries(Object.entries(table).map(([name, runs]) => [name, figures(runs)]));
}
