// `npm run demo`: runs the app on a data folder of its own, filled afresh and removed afterwards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { main, run } from './lib/processes.js';
import { appEnvironment, needDisplay, root } from './lib/project.js';
import { setUp } from './setup/index.js';

await main(async () => {
  const electron = setUp();
  await build();
  needDisplay();
  const home = mkdtempSync(join(tmpdir(), 'tend-demo-'));
  const env = appEnvironment({ TEND_HOME: home, TEND_GITHUB_TOKEN: '', TEND_SLACK_TOKEN: '' });
  try {
    const options = { cwd: root, env: { ...env, ELECTRON_RUN_AS_NODE: '1' } };
    return await run(electron, [join(root, 'scripts', 'demo', 'show.js')], options);
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
});
