// electron-builder, one target at a time, so that one that fails does not take the others with it.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'electron-builder';
import { parse } from 'yaml';
import { capture, SetupError } from '../lib/processes.js';
import { root } from '../lib/project.js';

export const configuration = parse(readFileSync(join(root, 'electron-builder.yml'), 'utf8'));

/** electron-builder's name for this system. */
export const system = { darwin: 'mac', win32: 'win', linux: 'linux' }[process.platform];

/** The folder that holds Electron. On macOS the binary is inside Electron.app. */
export const electronFolder = (electron) => resolve(electron, system === 'mac' ? '../../../..' : '..');

export function electronVersion(electron) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return capture(electron, ['-p', 'process.versions.electron'], { env }).stdout.trim();
}

/** electron-builder merges this with electron-builder.yml, and checks the result against its schema. */
function run({ electron, staged, output }, target, options = {}, hooks = {}) {
  return build({
    projectDir: root,
    [system]: [`${target}:${process.arch}`],
    publish: 'never',
    ...options,
    config: {
      directories: { app: staged, output },
      // The Electron that set-up found, which is the one that the tests ran on.
      electronDist: electronFolder(electron),
      electronVersion: electronVersion(electron),
      // False says that node_modules is ready. Both modules use Node-API and need no rebuild.
      beforeBuild: () => false,
      ...hooks,
    },
  });
}

/** Makes the app itself, and gives its folder. */
export async function packApp(job) {
  let folder;
  function afterExtract({ appOutDir }) {
    folder = appOutDir;
    // electron-builder removes Electron's sample app only from a copy that it downloaded itself.
    const resources = system === 'mac' ? 'Electron.app/Contents/Resources' : 'resources';
    rmSync(join(appOutDir, resources, 'default_app.asar'), { force: true });
  }
  await run(job, 'dir', {}, { afterExtract });
  return folder;
}

/** electron-builder would download 7-Zip for this, and every Linux has tar. */
function archive({ staged, output, quick }, folder) {
  const { name, version } = JSON.parse(readFileSync(join(staged, 'package.json'), 'utf8'));
  const title = `${name}-${version}-linux-${process.arch}`;
  const file = join(output, `${title}.tar.gz`);
  const tar = capture('tar', [
    ...['--create', '--file', `${file}.part`, '--owner=0', '--group=0'],
    `--use-compress-program=gzip ${quick ? '-1' : '-6'}`,
    `--transform=s/^${basename(folder)}/${title}/S`,
    ...['--directory', dirname(folder), basename(folder)],
  ]);
  if (!tar.ok) {
    rmSync(`${file}.part`, { force: true });
    throw new SetupError(`tar failed. ${tar.stderr.trim()}`);
  }
  renameSync(`${file}.part`, file);
  return file;
}

/** Makes one installer or archive of the app in `folder`, and gives its file. */
export async function packTarget(job, folder, target) {
  if (target === 'tar.gz') return archive(job, folder);
  // On macOS and Windows, signing and the installer's own files are part of packing, so that is done again.
  const files = await run(job, target, system === 'linux' ? { prepackaged: folder } : {});
  return files.find((file) => !file.endsWith('.blockmap'));
}
