import { join } from 'node:path';
import { _electron } from 'playwright/test';
import { root } from '../../scripts/lib/project.js';
import { findElectron } from '../../scripts/setup/find-electron.js';

/**
 * The debugger runs code in the main process by interrupting whatever runs there. The code may then see a
 * window that is half closed, or have its result collected as garbage. This makes it wait for its own turn.
 */
const inOwnTurn = (work) =>
  new Function('...args', `return new Promise((next) => setImmediate(next)).then(() => (${work})(...args));`);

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
  for (const method of ['evaluate', 'evaluateHandle']) {
    const evaluate = electron[method].bind(electron);
    electron[method] = (work, argument) => evaluate(inOwnTurn(work), argument);
  }
  await electron.evaluate(() => globalThis.letAppStart());
  return electron;
}
