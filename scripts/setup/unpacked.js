// Some tests need a real server. Its Debian packages are unpacked into the project's cache, which needs no
// root and starts no system service.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { capture, hasProgram, say, SetupError } from '../lib/processes.js';
import { cacheFolder } from '../lib/project.js';
import { packagesNotInstalled } from './system-packages.js';

/** The C and Python libraries that the packages need and the system lacks, with those that they need in turn. */
function withLibraries(packages, aptOptions) {
  const { stdout } = capture('apt-cache', [...aptOptions, 'depends', '--important', ...packages], {
    env: { ...process.env, LC_ALL: 'C' },
  });
  const needed = new Set([...stdout.matchAll(/Depends: ((?:lib|python3)\S*)/g)].map(([, name]) => name));
  const missing = packagesNotInstalled([...needed].filter((name) => !packages.includes(name)));
  return missing.length > 0 ? withLibraries([...packages, ...missing], aptOptions) : packages;
}

function download(packages, folder, aptOptions) {
  const names = withLibraries(packages, aptOptions);
  return capture('apt-get', [...aptOptions, 'download', ...names], { cwd: folder });
}

/** The system's package lists may be missing or old, and only root can update those. */
function downloadWithFreshLists(packages, folder) {
  mkdirSync(join(folder, 'lists', 'partial'), { recursive: true });
  const aptOptions = ['-o', `Dir::State::Lists=${join(folder, 'lists')}`, '-o', `Dir::Cache=${folder}`];
  capture('apt-get', [...aptOptions, 'update']);
  return download(packages, folder, aptOptions);
}

/** Gives the folder that the program is unpacked in, which has its own `usr`. */
export function ensureUnpacked(program, packages) {
  const unpacked = join(cacheFolder, program.toLowerCase());
  if (existsSync(unpacked)) return unpacked;
  if (!hasProgram('apt-get')) throw new SetupError(`The tests need apt-get, to download ${program}.`);
  say(`The tests need ${program}. Unpacking it into node_modules/.cache/tend.`);
  mkdirSync(cacheFolder, { recursive: true });
  const folder = mkdtempSync(`${unpacked}-`);
  try {
    let result = download(packages, folder, []);
    if (!result.ok) result = downloadWithFreshLists(packages, folder);
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.deb')))
      if (result.ok) result = capture('dpkg', ['-x', name, 'root'], { cwd: folder });
    if (!result.ok) throw new SetupError(`${program} could not be unpacked:\n${result.stderr}`);
    // Another run may have finished first.
    if (!existsSync(unpacked)) renameSync(join(folder, 'root'), unpacked);
    return unpacked;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
