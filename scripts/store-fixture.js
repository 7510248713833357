// Writes this version's store to tests/fixtures/stores, then checks that every store there opens.
import { main, run } from './lib/processes.js';
import { root } from './lib/project.js';

await main(() =>
  run(process.execPath, ['scripts/test.js', 'unit', 'store/released'], {
    cwd: root,
    env: { ...process.env, TEND_WRITE_STORE: '1' },
  }),
);
