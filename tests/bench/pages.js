/* global drawn */
import { setTimeout as sleep } from 'node:timers/promises';
import { openApp } from '../../src-main/app';
import { PAGE_NAMES } from '../../src-shared/pages';
import { median, rounded } from './support/figures.js';
import { launch } from './support/probed.js';
import { newFolder, tasksFile } from './support/tasks.js';

const RUNS = 3;
/** The window forgets a page's answers five seconds after leaving it, and a round of the pages takes longer. */
const BETWEEN_PAGES_MS = 500;

/** Half of the items stay open todos, and a tenth goes to each of the other pages. */
async function storeOf(count) {
  const env = { TEND_HOME: newFolder() };
  const core = await openApp({ home: env.TEND_HOME, env });
  const call = (name, input) => core.call(name, input, 'user');
  const tenth = (nth) => Array.from({ length: count / 10 }, (_, at) => `TODO-${at * 10 + nth}`);
  await call('import.run', { path: tasksFile(count) });
  await call('items.complete', { ids: tenth(1) });
  await call('items.remove', { ids: tenth(2) });
  await call('items.changeKind', { ids: tenth(3), kind: 'reminder' });
  await core.write({ command: 'items.update', action: 'Edited', actor: 'user' }, ({ run }) => {
    for (const id of tenth(4)) run('items.update', { id, planned: 'someday' });
    for (const id of tenth(5)) run('items.update', { id, status: `Waiting for person${id.length}` });
  });
  await core.close();
  return env;
}

// These two run in the window.

async function visit(place) {
  const before = document.querySelector('.panes > *');
  const started = performance.now();
  await window.tend.desktop('show', 'window', place);
  await drawn(
    () =>
      !before.isConnected &&
      !document.querySelector('.panes .loading') &&
      (!place.id || document.querySelector(`[data-cursor=true][data-record=${place.id}]`)),
  );
  return performance.now() - started;
}

async function pressEnd() {
  const list = document.querySelector('.row-list');
  const last = () => list.querySelector(`[data-cursor=true][aria-rowindex="${list.ariaRowCount}"]`);
  const started = performance.now();
  list.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
  await new Promise(requestAnimationFrame);
  await drawn(last);
  return { took: performance.now() - started, id: last().dataset.record };
}

async function timePages(env) {
  const app = await launch(env);
  await app.inPage('today', () => window.tend.desktop('show', 'window', { page: 'settings' }));
  await sleep(4000);
  const times = {};
  const note = (name, took) => (times[name] ??= []).push(took);
  const inWindow = (work, ...args) => sleep(BETWEEN_PAGES_MS).then(() => app.inPage('window', work, ...args));
  for (let run = 0; run < RUNS; run++) {
    let lastTodo;
    for (const { name, title } of PAGE_NAMES) {
      note(title, await inWindow(visit, { page: name }));
      if (name !== 'todos') continue;
      lastTodo = await inWindow(pressEnd);
      note('End in Todos', lastTodo.took);
    }
    note('opening the last todo', await inWindow(visit, { page: 'todos', id: lastTodo.id }));
  }
  await app.quit();
  return Object.entries(times).map(([name, each]) => [name, rounded(median(each))]);
}

/** From asking for a page to the frame that shows its rows, in milliseconds. */
export default async function pagesBench() {
  const table = {};
  for (const count of [100, 10_000])
    for (const [name, took] of await timePages(await storeOf(count)))
      (table[name] ??= {})[`${count} items`] = took;
  return table;
}
