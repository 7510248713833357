import { say, SetupError } from '../lib/processes.js';
import { ensureDependencies } from './dependencies.js';
import { ensureElectron } from './electron.js';
import { ensurePackages, packagesNotInstalled } from './system-packages.js';

/** Takes a fresh clone to where it can build and run. Gives the path of the Electron binary. */
export function setUp() {
  ensureDependencies();
  const electron = ensureElectron();
  try {
    // Electron opens this library on first use, so ldd does not list it.
    ensurePackages('Showing notifications', () => packagesNotInstalled(['libnotify4']));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
  }
  return electron;
}
