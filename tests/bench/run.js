import { withSource } from '../../scripts/lib/source.js';

/** These share one data folder with everything on. `stalls` comes last, because it adds reminders to it. */
const WITH_EVERYTHING_ON = ['launch', 'interaction', 'memory', 'stalls'];
const BENCHES = [
  'cli',
  ...WITH_EVERYTHING_ON,
  'pages',
  'planning',
  'folder',
  'long-lines',
  'mail',
  'calendar',
  'upgrade',
  'sync',
  'phone',
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : BENCHES;
await withSource(async (load) => {
  const { everythingOn } = await load('tests/bench/support/everything.js');
  const setUp = chosen.some((name) => WITH_EVERYTHING_ON.includes(name)) ? await everythingOn() : null;
  for (const name of chosen) {
    const { default: bench } = await load(`tests/bench/${name}.js`);
    console.log(name);
    console.table(await bench(setUp));
  }
  await setUp?.github.close();
});
