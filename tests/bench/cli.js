import { compared, sideBySide, timed } from './support/figures.js';
import { newFolder, task, tasksFile, tend } from './support/tasks.js';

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

/** Whole processes against Taskwarrior's, in milliseconds, with the app not running. */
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
    for (const [name, [ourArgs, theirArgs]] of Object.entries(WORK)) {
      table[`${name}, ${count}`] = compared(
        ...(await sideBySide(
          7,
          () => timed(() => tend(ours, ...ourArgs)),
          () => timed(() => task(theirs, ...theirArgs)),
        )),
      );
    }
  }
  return table;
}
