// `npm test [-- unit|e2e [ARGUMENT...]]`: sets up, builds, then runs Vitest and Playwright.
import { join } from 'node:path';
import { build } from './lib/build.js';
import { keepScratchInMemory } from './lib/memory-scratch.js';
import { main, run, SetupError } from './lib/processes.js';
import { root } from './lib/project.js';
import { withDesktop } from './lib/throwaway-desktop.js';
import { setUp } from './setup/index.js';

const tool = (path) => join(root, 'node_modules', path);

const SUITES = {
  // Electron's Node is the one that ships, and better-sqlite3 needs a newer Node than 20.
  unit: (electron, env, args) =>
    run(electron, [tool('vitest/vitest.mjs'), 'run', ...args], {
      cwd: root,
      env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    }),
  e2e: (_electron, env, args) =>
    run(process.execPath, [tool('playwright/cli.js'), 'test', ...args], { cwd: root, env }),
};

await main(async () => {
  const [chosen, ...args] = process.argv.slice(2);
  if (chosen && !Object.hasOwn(SUITES, chosen))
    throw new SetupError('Usage: npm test [-- unit|e2e [FILTER]]');
  const electron = setUp();
  await build();
  keepScratchInMemory();
  // Unit tests get the desktop too, so that none can reach the user's own keyring.
  return withDesktop(async (env) => {
    for (const suite of chosen ? [SUITES[chosen]] : Object.values(SUITES)) {
      const code = await suite(electron, env, args);
      if (code !== 0) return code;
    }
    return 0;
  });
});
