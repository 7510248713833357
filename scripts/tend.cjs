#!/usr/bin/env node
// The `tend` command. What the running app cannot answer runs on Electron's Node, which the store is made for.
// Every run pays for this file, so it is CommonJS and loads nothing else unless set-up is needed.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const cache = join(root, 'node_modules', '.cache', 'tend');
const cli = join(root, 'dist', 'main', 'cli.cjs');

/** What the system's loader exits with when a library is missing. An agent that `tend agent run` wraps may too. */
const LIBRARY_MISSING = 127;

function runOn(electron) {
  const { spawn } = require('node:child_process');
  const env = { NODE_COMPILE_CACHE: join(cache, 'compiled'), ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const child = spawn(electron, [cli, ...process.argv.slice(2)], { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  return new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code, signal) =>
      resolve(code ?? 128 + require('node:os').constants.signals[signal]),
    );
  });
}

function canStart(electron) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return require('node:child_process').spawnSync(electron, ['--version'], { env }).status === 0;
}

async function main() {
  if (!existsSync(cli)) throw new Error(`Tend is not built. In ${root}, run: npm run prepare`);
  const answered = await require('../dist/main/client.cjs').handToApp(process.argv.slice(2));
  if (answered !== null) return answered;
  const note = join(cache, 'electron');
  const known = existsSync(note) && readFileSync(note, 'utf8');
  const code = known && existsSync(known) ? await runOn(known) : LIBRARY_MISSING;
  if (code !== LIBRARY_MISSING || (known && canStart(known))) return code;
  return runOn((await import('./setup/electron.js')).ensureElectron());
}

main().then(
  (code) => (process.exitCode = code),
  (error) => {
    process.stderr.write(`tend: ${error.message}\n`);
    process.exitCode = 1;
  },
);
