// `npm start`: sets up, builds and runs the app.
import { build } from './lib/build.js';
import { main, run } from './lib/processes.js';
import { appEnvironment, needDisplay, root, sandboxFlags } from './lib/project.js';
import { setUp } from './setup/index.js';

await main(async () => {
  const electron = setUp();
  await build();
  needDisplay();
  return run(electron, [root, ...sandboxFlags, ...process.argv.slice(2)], { env: appEnvironment() });
});
