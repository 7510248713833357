import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readText, recall } from '../lib/project.js';

export const electronPackage = () => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** The binary that the `electron` package has downloaded, or null. */
function officialElectron() {
  const folder = electronPackage();
  const name = readText(join(folder, 'path.txt'));
  return name && join(folder, 'dist', name);
}

/** The Electron binary when it is already at hand, else null. Every `tend` command pays for this, so it only reads. */
export function findElectron() {
  return [officialElectron(), recall('electron')].find((path) => path && existsSync(path)) ?? null;
}
