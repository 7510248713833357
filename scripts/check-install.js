// `npm run test:install [-- tarball|git]`: installs Tend globally into a scratch prefix, and uses it.
// It takes minutes and needs the npm registry, so `npm test` leaves it out. The git URL installs HEAD.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { capture, hasProgram, main, say, SetupError, step } from './lib/processes.js';
import { root } from './lib/project.js';
import { withDesktop } from './lib/throwaway-desktop.js';
import { setUp } from './setup/index.js';

const LIMIT_MS = 15 * 60_000;

/** Setting NODE_GYP_FORCE_PYTHON to a missing file stands for a machine with no build tools. */
const canCompile = hasProgram(process.env.NODE_GYP_FORCE_PYTHON ?? 'python3');

/** As in a user's shell, without what `npm run` adds. */
const plain = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('npm_')));

function npm(cwd, ...args) {
  const options = { cwd, env: plain(process.env), timeout: LIMIT_MS };
  if (!step('npm', [...args, '--loglevel=warn'], options)) throw new SetupError(`npm ${args[0]} failed.`);
}

const SOURCES = {
  tarball(scratch) {
    npm(root, 'pack', '--pack-destination', scratch);
    return join(scratch, readdirSync(scratch)[0]);
  },
  git: () => `git+${pathToFileURL(root)}#${capture('git', ['-C', root, 'rev-parse', 'HEAD']).stdout.trim()}`,
};

async function eventually(what, isSo) {
  for (let tries = 0; !isSo(); tries++) {
    assert(tries < 300, `Expected that ${what}.`);
    await sleep(100);
  }
}

async function use(scratch, desktop) {
  const options = { cwd: scratch, env: { ...plain(desktop), TEND_HOME: join(scratch, 'data') } };
  const bin = join(scratch, 'prefix', 'bin', 'tend');
  function tend(...args) {
    const { ok, stdout, stderr } = capture(bin, [...args, '--json'], { ...options, timeout: LIMIT_MS });
    assert(ok, `tend ${args.join(' ')} failed: ${stderr}`);
    return JSON.parse(stdout);
  }
  const titled = (title) => capture('xdotool', ['search', '--onlyvisible', '--name', title], options);

  tend('add', 'Renew passport today');
  assert.match(JSON.stringify(tend('today')), /Renew passport/);
  assert.deepEqual(tend('show', 'today'), { shown: 'today', started: true });
  await eventually('a window shows', () => titled('Tend|Today').ok);
  const [window] = titled('Tend|Today').stdout.split('\n');
  const app = Number(capture('xdotool', ['getwindowpid', window], options).stdout);
  try {
    assert.equal(tend('show', 'add').started, false);
    assert.match(JSON.stringify(tend('today')), /Renew passport/);
  } finally {
    if (app > 0) process.kill(app);
  }
}

function checkKeytar(scratch) {
  const keytar = join(scratch, 'prefix', 'lib', 'node_modules', 'tend', 'node_modules', 'keytar');
  const { ok, stderr } = capture(process.execPath, [keytar]);
  assert(ok, `keytar does not load, so tokens cannot be kept in the keychain. ${stderr}`);
}

await main(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
  if (!chosen.every((name) => Object.hasOwn(SOURCES, name)))
    throw new SetupError('Usage: npm run test:install [-- tarball|git]');
  if (process.platform !== 'linux') throw new SetupError('This check looks for the window with X11 tools.');
  setUp();
  for (const name of chosen) {
    const scratch = mkdtempSync(join(tmpdir(), 'tend-install-'));
    try {
      const source = SOURCES[name](scratch);
      npm(scratch, 'install', '--global', '--prefix', join(scratch, 'prefix'), '--no-audit', source);
      await withDesktop((desktop) => use(scratch, desktop));
      say(`Installed from ${name}: the command and the app work.`);
      if (canCompile) checkKeytar(scratch);
    } finally {
      // The app may still write while it quits. Unlike rmSync, this lists the folder again for each try.
      await rm(scratch, { recursive: true, force: true, maxRetries: 10 });
    }
  }
});
