import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../scripts/lib/processes.js';
import { root } from '../../scripts/lib/project.js';
import { matchesLockfile } from '../../scripts/setup/dependencies.js';
import { packagesFromLdd } from '../../scripts/setup/electron.js';
import { ensurePackages } from '../../scripts/setup/system-packages.js';
import { scratchFolder } from '../support/app';

function project(wanted, installed) {
  const folder = scratchFolder();
  const write = (path, value) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(value));
  };
  write('package-lock.json', { packages: { '': {}, ...wanted } });
  if (installed) write('node_modules/.package-lock.json', { packages: installed });
  for (const [path, about] of Object.entries(installed ?? {})) write(`${path}/package.json`, about);
  return folder;
}

const a = (version, more) => ({ 'node_modules/a': { version, ...more } });

test.each([
  ['nothing is installed', a('1.0.0'), null, false],
  ['a package is missing', a('1.0.0'), {}, false],
  ['a version differs', a('1.0.1'), a('1.0.0'), false],
  ['an optional package is missing', a('1.0.0', { optional: true }), {}, true],
  ['everything is there', a('1.0.0'), a('1.0.0'), true],
])('the lockfile check when %s', (_case, wanted, installed, matches) => {
  expect(matchesLockfile(project(wanted, installed))).toBe(matches);
});

test('missing libraries are named as the packages that bring them', () => {
  const output = `
    libnss3.so => not found
    libnspr4.so => not found
    libatk-1.0.so.0 => not found
    libasound.so.2 => /lib/libasound.so.2 (0x00007f)`;
  expect(packagesFromLdd(output)).toEqual(['libnss3', 'libgtk-3-0']);
});

test('a command’s exit code is passed on, and one that cannot start is named', async () => {
  expect(await run(process.execPath, ['-e', 'process.exit(3)'])).toBe(3);
  await expect(run(join(scratchFolder(), 'absent'), [])).rejects.toThrow(/Could not run .*absent/);
});

test('a package that cannot be installed is named, with the command', () => {
  vi.stubEnv('PATH', scratchFolder());
  onTestFinished(() => vi.unstubAllEnvs());

  expect(() => ensurePackages('Electron', () => ['libnss3'])).toThrow('sudo apt-get install libnss3');
});

test('the lockfile tells npm that better-sqlite3 needs no compiler', () => {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  expect(packages['node_modules/better-sqlite3'].gypfile).toBe(false);
});
