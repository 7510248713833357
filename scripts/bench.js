// `npm run bench [-- NAME...]`
import { build } from './lib/build.js';
import { main, run } from './lib/processes.js';
import { root } from './lib/project.js';
import { withDesktop } from './lib/throwaway-desktop.js';
import { setUp } from './setup/index.js';
import { ensurePackages, packagesWithoutProgram } from './setup/system-packages.js';

await main(async () => {
  const electron = setUp();
  ensurePackages('The comparison', () => packagesWithoutProgram({ taskwarrior: 'task' }));
  await build();
  return withDesktop((env) =>
    run(electron, ['tests/bench/run.js', ...process.argv.slice(2)], {
      cwd: root,
      env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    }),
  );
});
