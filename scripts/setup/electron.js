import { join } from 'node:path';
import { capture, say, SetupError } from '../lib/processes.js';
import { remember } from '../lib/project.js';
import { cachedCondaElectron, canFetchCondaElectron, fetchCondaElectron } from './conda-electron.js';
import { electronPackage, findElectron } from './find-electron.js';
import { signForNotifications } from './macos-signature.js';
import { ensurePackages } from './system-packages.js';

const DOWNLOAD_LIMIT_MS = 15 * 60_000;

/** The package that brings a library. Every library not named here comes with GTK. */
const LIBRARY_PACKAGES = {
  libnss3: 'libnss3',
  libnssutil3: 'libnss3',
  libsmime3: 'libnss3',
  libnspr4: 'libnss3',
  libasound: 'libasound2',
  libgbm: 'libgbm1',
  libdrm: 'libgbm1',
  libudev: 'libudev1',
};

/** The packages that supply what `ldd` did not find. */
export function packagesFromLdd(output) {
  const libraries = output
    .split('\n')
    .filter((line) => line.includes('=> not found'))
    .map((line) => line.trim().split('.so')[0]);
  return [...new Set(libraries.map((library) => LIBRARY_PACKAGES[library] ?? 'libgtk-3-0'))];
}

function fetchElectron() {
  say('Downloading Electron.');
  const download = capture(process.execPath, [join(electronPackage(), 'install.js')], {
    // The download follows HTTPS_PROXY and NO_PROXY only when it is told to. With neither, it goes direct.
    env: { ELECTRON_GET_USE_PROXY: 'true', ...process.env },
    timeout: DOWNLOAD_LIMIT_MS,
  });
  const official = download.ok && findElectron();
  if (official) return official;

  const failure = `Electron's download failed (${download.stderr.trim().split('\n')[0] || 'no answer'}).`;
  if (!canFetchCondaElectron()) {
    throw new SetupError(
      `${failure} Check the connection, or set ELECTRON_MIRROR. On Linux x64, Tend can also use conda-forge once micromamba is installed.`,
    );
  }
  say(failure);
  return fetchCondaElectron();
}

/** The path of an Electron binary that can start. It links GTK and NSS even when it runs as Node. */
export function ensureElectron() {
  const electron = findElectron() ?? cachedCondaElectron() ?? fetchElectron();
  ensurePackages('Electron', () => packagesFromLdd(capture('ldd', [electron]).stdout));
  signForNotifications(electron);
  remember('electron', electron);
  return electron;
}
