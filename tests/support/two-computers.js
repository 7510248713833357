import { join } from '../../src-main/connections/sync/join';
import { runRound } from '../../src-main/connections/sync/round';
import { openTestApp } from './app';

/** A place that keeps its files in memory, for tests of what the rest of Tend does with an arrival. */
export function memoryPlace() {
  const contents = new Map();
  let count = 0;
  return () => ({
    files: [...contents].map(([name, { length }]) => ({ name, bytes: length })),
    read: async (name) => contents.get(name),
    write: async (added, outdated) => {
      for (const name of outdated) contents.delete(name);
      return added.map((content) => {
        contents.set(`file-${++count}`, content);
        return { name: `file-${count}`, bytes: content.length };
      });
    },
  });
}

/** Two empty computers that share a place. `sync` exchanges changes, and fails if they never stop writing. */
export async function twoComputers(options = {}, optionsOfSecond = options) {
  const open = memoryPlace();
  const [a, b] = [await openTestApp(options), await openTestApp(optionsOfSecond)];
  for (const { core } of [a, b]) await join(core, open(), '/place');
  async function sync() {
    for (let round = 0; round < 5; round++) {
      const before = JSON.stringify(open().files);
      for (const { core } of [a, b]) await runRound(core, open());
      if (JSON.stringify(open().files) === before) return;
    }
    throw new Error('The computers keep writing to each other.');
  }
  await sync();
  return { a, b, sync, advance: (time) => [a, b].forEach((app) => app.advance(time)) };
}
