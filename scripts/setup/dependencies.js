import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { capture, say, SetupError, step } from '../lib/processes.js';
import { readText, recall, remember, root } from '../lib/project.js';
import { ensurePackages, packagesWithoutProgram } from './system-packages.js';

/** Whether the installed packages are the lockfile's. Optional ones may be absent, as on other systems. */
export function matchesLockfile(folder) {
  const installedText = readText(join(folder, 'node_modules', '.package-lock.json'));
  if (installedText === null) return false;
  const installed = JSON.parse(installedText).packages;
  const wanted = JSON.parse(readText(join(folder, 'package-lock.json'))).packages;
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (path === '') return true;
    const present = path in installed && existsSync(join(folder, path, 'package.json'));
    return present ? installed[path].version === version : optional === true;
  });
}

const keytarBuilt = () => existsSync(join(root, 'node_modules/keytar/build/Release/keytar.node'));

/** node-gyp downloads Node's headers unless it is given some, and most installs have them beside `node`. */
function withLocalHeaders(env) {
  const prefix = dirname(dirname(process.execPath));
  return existsSync(join(prefix, 'include', 'node', 'node_api.h'))
    ? { npm_config_nodedir: prefix, ...env }
    : env;
}

function npm(command, ...rest) {
  const args = [command, '--loglevel=error', ...rest];
  const cli = process.env.npm_execpath;
  const options = { cwd: root, env: withLocalHeaders(process.env) };
  return cli?.endsWith('npm-cli.js')
    ? step(process.execPath, [cli, ...args], options)
    : step('npm', args, { ...options, shell: process.platform === 'win32' });
}

function installBuildTools() {
  try {
    ensurePackages('The keychain module', () => [
      ...packagesWithoutProgram({
        'g++': 'g++',
        make: 'make',
        python3: 'python3',
        'pkg-config': 'pkg-config',
      }),
      ...(capture('pkg-config', ['--exists', 'libsecret-1']).ok ? [] : ['libsecret-1-dev']),
    ]);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
  }
}

/** keytar compiles where it cannot download a binary. Tend runs without it, so a failure only warns. */
function buildKeytar() {
  installBuildTools();
  npm('rebuild', 'keytar');
  if (keytarBuilt()) return;
  say('keytar did not build, so Tend runs without the keychain. `npm rebuild keytar` tries again.');
}

export function ensureDependencies() {
  const lockfile = readText(join(root, 'package-lock.json'));
  const fingerprint = createHash('sha256').update(lockfile).digest('hex');
  const wantsKeytar = 'node_modules/keytar' in JSON.parse(lockfile).packages;
  // One try for each lockfile, or a machine that cannot build keytar would reinstall at every start.
  const retryKeytar = wantsKeytar && !keytarBuilt() && recall('installed') !== fingerprint;
  if (matchesLockfile(root) && !retryKeytar) return;

  say('Installing dependencies.');
  // Only keytar needs its script. npm would also start a compiler for better-sqlite3, which ships its binary.
  if (!npm('ci', '--ignore-scripts', '--include=dev', '--include=optional', '--no-audit', '--no-fund')) {
    throw new SetupError('`npm ci` failed; its message is above.');
  }
  if (wantsKeytar) buildKeytar();
  remember('installed', fingerprint);
}
