// `npm run demo`: runs the app on a data folder of its own, filled afresh and removed afterwards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillDemo } from './demo/index.js';
import { build } from './lib/build.js';
import { main, run, say } from './lib/processes.js';
import { appEnvironment, needDisplay, root, sandboxFlags } from './lib/project.js';
import { setUp } from './setup/index.js';

await main(async () => {
  const electron = setUp();
  await build();
  needDisplay();
  const home = mkdtempSync(join(tmpdir(), 'tend-demo-'));
  const env = appEnvironment({ TEND_HOME: home, TEND_GITHUB_TOKEN: '', TEND_SLACK_TOKEN: '' });
  try {
    fillDemo(electron, env);
    say(`The demo is in ${home}, until you quit it. Your own data is not touched.`);
    return await run(electron, [root, ...sandboxFlags, '--show=window'], { env });
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
});
