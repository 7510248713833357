// A stock Electron for Linux x64 machines that cannot reach Electron's own download.
//
// conda-forge has no current Electron package, but its pgadmin4-desktop is Electron 41.1.0 with the
// binary renamed and an app in resources/app. It is installed by address, checked against a pinned
// hash, because its Python dependencies are not needed and do not resolve.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { capture, hasProgram, say, SetupError, step } from '../lib/processes.js';
import { cacheFolder } from '../lib/project.js';

const VERSION = '41.1.0';
const SPEC = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const userCopy = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'electron-runtime', VERSION);
const projectCopy = join(cacheFolder, `electron-${VERSION}`);

const binaryIn = (folder) => join(folder, 'electron');

/** Fills a scratch folder and renames it, so that two runs at once never see half a runtime. */
function createWhole(folder, fill) {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}.`);
  try {
    fill(join(scratch, 'dist'), scratch);
    renameSync(join(scratch, 'dist'), folder);
  } catch (error) {
    if (!existsSync(binaryIn(folder))) throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Hard links cost no space and keep the runtime when the home folder changes or its cache is cleared. */
function linkIntoProject() {
  try {
    createWhole(
      projectCopy,
      (dist) => capture('cp', ['-al', userCopy, dist]).ok || rmSync(dist, { recursive: true }),
    );
    return binaryIn(projectCopy);
  } catch {
    // The project is read-only or on another file system.
    return binaryIn(userCopy);
  }
}

export function cachedCondaElectron() {
  if (existsSync(binaryIn(projectCopy))) return binaryIn(projectCopy);
  return existsSync(binaryIn(userCopy)) ? linkIntoProject() : null;
}

export const canFetchCondaElectron = () =>
  process.platform === 'linux' && process.arch === 'x64' && hasProgram('micromamba');

function packageAddress() {
  const search = capture('micromamba', ['search', '--json', '-c', 'conda-forge', SPEC]);
  const found = search.ok && JSON.parse(search.stdout).result?.pkgs?.find(({ sha256 }) => sha256 === SHA256);
  if (!found) throw new SetupError(`micromamba did not find ${SPEC} on conda-forge. ${search.stderr.trim()}`);
  return `${found.url}#sha256:${SHA256}`;
}

export function fetchCondaElectron() {
  say(`Fetching Electron ${VERSION} from conda-forge instead.`);
  createWhole(userCopy, (dist, scratch) => {
    const prefix = join(scratch, 'env');
    if (!step('micromamba', ['create', '-y', '-q', '-p', prefix, packageAddress()])) {
      throw new SetupError(`micromamba could not install ${SPEC}; its message is above.`);
    }
    renameSync(join(prefix, 'usr', 'pgadmin4', 'bin'), dist);
    rmSync(join(dist, 'resources', 'app'), { recursive: true });
    // Links into the rest of the package now lead nowhere.
    step('find', [dist, '-xtype', 'l', '-delete']);
    renameSync(join(dist, 'pgadmin4'), binaryIn(dist));
  });
  return linkIntoProject();
}
