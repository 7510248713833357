// Gathers what the packaged app runs. Vite has bundled everything but the two native modules.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../lib/processes.js';
import { root } from '../lib/project.js';

const KEYTAR = 'node_modules/keytar/build/Release/keytar.node';

const FILES = [
  'LICENSE',
  'dist',
  'assets/icon-256.png',
  'assets/tray',
  'node_modules/better-sqlite3/LICENSE',
  'node_modules/better-sqlite3/package.json',
  'node_modules/better-sqlite3/lib',
  `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
  'node_modules/keytar/LICENSE.md',
  'node_modules/keytar/package.json',
  'node_modules/keytar/lib',
  KEYTAR,
];

/** Source maps, and better-sqlite3's entry points for single platforms. */
const UNUSED = /\.map$|[\\/](?:darwin|linux|linuxmusl|win32)-\w+\.js$/;

export function stageApp(folder) {
  if (!existsSync(join(root, KEYTAR))) {
    throw new SetupError(
      'keytar is not built, so the package could not use the keychain. Run `npm rebuild keytar`.',
    );
  }
  for (const path of FILES) {
    cpSync(join(root, path), join(folder, path), { recursive: true, filter: (file) => !UNUSED.test(file) });
  }
  const project = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { name, productName, desktopName, version, description, author, license, type, main } = project;
  const manifest = { name, productName, desktopName, version, description, author, license, type, main };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
}
