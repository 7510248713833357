import { join } from 'node:path';
import { _electron } from 'playwright/test';
import { root } from '../../scripts/lib/project.js';
import { findElectron } from '../../scripts/setup/find-electron.js';

/**
 * Starts an app under Playwright, and lets it open windows only once Playwright has attached. Playwright can
 * wait for ever on a window that opens while it attaches, and does not guard against that when it is given
 * the path of an Electron.
 */
export async function launchElectron({ args, ...options }) {
  const electron = await _electron.launch({
    executablePath: findElectron(),
    ...options,
    args: ['-r', join(root, 'tests', 'support', 'hold-ready.cjs'), ...args],
  });
  await electron.evaluate(() => globalThis.letAppStart());
  return electron;
}
