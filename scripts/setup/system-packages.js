import { capture, hasProgram, say, SetupError, step } from '../lib/processes.js';
import { isRoot } from '../lib/project.js';

const APT = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=180'];

/** Newer Debian and Ubuntu releases have some libraries only under a name that ends in t64. */
function availableName(name) {
  return capture('apt-cache', ['show', `${name}t64`]).stdout.includes('Package:') ? `${name}t64` : name;
}

function apt(...args) {
  if (isRoot) return step('env', [...APT, ...args]);
  // sudo may ask for a password only when someone is there to type it.
  return step('sudo', [...(process.stderr.isTTY ? [] : ['-n']), 'env', ...APT, ...args]);
}

/**
 * Installs the Debian packages that `findMissing` names, then asks it again.
 * Where that cannot be done, the error names them and the command.
 */
export function ensurePackages(purpose, findMissing) {
  if (process.platform !== 'linux') return;
  const missing = findMissing();
  if (missing.length === 0) return;
  if (!hasProgram('apt-get')) {
    throw new SetupError(
      `${purpose} needs system packages. Install your system's equivalent of:\n  sudo apt-get install ${missing.join(' ')}`,
    );
  }
  say(`${purpose} needs ${missing.join(', ')}. Installing.`);
  apt('update');
  apt('install', '-y', ...missing.map(availableName));
  const left = findMissing();
  if (left.length > 0) {
    throw new SetupError(
      `${purpose} needs system packages that could not be installed. Run:\n  sudo apt-get install ${left.map(availableName).join(' ')}`,
    );
  }
}

/** Of `{package: program}`, the packages whose program is not on the PATH. */
export function packagesWithoutProgram(programs) {
  return Object.keys(programs).filter((name) => !hasProgram(programs[name]));
}

/** The packages that dpkg does not have. Systems without dpkg cannot be asked, so none. */
export function packagesNotInstalled(names) {
  if (!hasProgram('dpkg-query')) return [];
  const installed = (name) =>
    capture('dpkg-query', ['-W', '-f=${Status}', name]).stdout.includes('ok installed');
  return names.filter((name) => !installed(name) && !installed(`${name}t64`));
}
