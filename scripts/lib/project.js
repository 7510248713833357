import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SetupError } from './processes.js';

export const root = fileURLToPath(new URL('../..', import.meta.url)).replace(/[\\/]$/, '');

/** What set-up has learned about this checkout. It goes when the dependencies are reinstalled. */
export const cacheFolder = join(root, 'node_modules', '.cache', 'tend');

export const isRoot = process.getuid?.() === 0;

/** Chromium refuses to start its sandbox as root. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : [];

/** A file's text, or null when it cannot be read. */
export function readText(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}

export const recall = (name) => readText(join(cacheFolder, name));

export function remember(name, text) {
  try {
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(join(cacheFolder, name), text);
  } catch {
    // A read-only install still works; it only looks things up again.
  }
}

/** The environment in which Electron is an app and not Node. */
export function appEnvironment(extra = {}) {
  const env = { ...process.env, ...extra };
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}

export function needDisplay() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new SetupError(
      'Tend is built, but there is no display to show it on. Run this in a desktop session, or use the command line: node scripts/tend.cjs --help',
    );
  }
}
