import { withSource } from '../../scripts/lib/source.js';

const BENCHES = ['cli', 'launch', 'interaction', 'memory', 'stalls', 'folder', 'long-lines', 'mail'];

const chosen = process.argv.slice(2);
await withSource(async (load) => {
  for (const name of chosen.length > 0 ? chosen : BENCHES) {
    const { default: bench } = await load(`tests/bench/${name}.js`);
    console.log(name);
    console.table(await bench());
  }
});
