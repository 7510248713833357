#!/usr/bin/env node
// The `tend` command. It runs on Electron's Node, which is the runtime that the store is made for.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { main, run, SetupError } from './lib/processes.js';
import { root } from './lib/project.js';
import { findElectron } from './setup/find-electron.js';

/** What the system's loader exits with when a library is missing. The command itself never does. */
const LIBRARY_MISSING = 127;

const cli = join(root, 'dist', 'main', 'cli.cjs');

const runCli = (electron) =>
  run(electron, [cli, ...process.argv.slice(2)], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } });

await main(async () => {
  if (!existsSync(cli)) throw new SetupError(`Tend is not built. In ${root}, run: npm ci && npm run build`);
  const electron = findElectron();
  if (electron) {
    const code = await runCli(electron);
    if (code !== LIBRARY_MISSING) return code;
  }
  const { ensureElectron } = await import('./setup/electron.js');
  return runCli(ensureElectron());
});
