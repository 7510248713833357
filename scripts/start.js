// `npm start`: sets up, builds and runs the app.
import { build } from './lib/build.js';
import { main, run, SetupError } from './lib/processes.js';
import { appEnvironment, root, sandboxFlags } from './lib/project.js';
import { setUp } from './setup/index.js';

await main(async () => {
  const electron = setUp();
  await build();
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new SetupError(
      'Tend is built, but there is no display to show it on. Run `npm start` in a desktop session, or use the command line: node scripts/tend.cjs --help',
    );
  }
  return run(electron, [root, ...sandboxFlags, ...process.argv.slice(2)], { env: appEnvironment() });
});
