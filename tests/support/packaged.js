import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, expect } from 'playwright/test';
import { root } from '../../scripts/lib/project.js';

const run = promisify(execFile);

/** Makes the tar.gz and unpacks it outside the checkout, in a folder whose name needs quoting. */
export async function unpackPackage() {
  const scratch = mkdtempSync(join(tmpdir(), 'tend-package-'));
  const [output, folder] = [join(scratch, 'release'), join(scratch, "Ana's $apps")];
  const script = join(root, 'scripts', 'package.js');
  // The benchmarks run on Electron's Node, which takes an .asar file for a folder and so cannot package.
  const { stdout: report } = await run('node', [script, '--quick', '--out', output, 'tar.gz']);
  const archive = readdirSync(output).find((name) => name.endsWith('.tar.gz'));
  mkdirSync(folder);
  await run('tar', ['-xf', join(output, archive), '-C', folder, '--strip-components=1']);
  rmSync(output, { recursive: true });
  return { folder, report, remove: () => rmSync(scratch, { recursive: true, force: true }) };
}

/**
 * The pages of the packaged app that runs on `home` with `--remote-debugging-port=0`. A fuse shuts
 * Playwright out of its main process.
 */
async function attach(home) {
  let browser;
  await expect(async () => {
    const [port, path] = readFileSync(join(home, 'electron', 'DevToolsActivePort'), 'utf8').split('\n');
    browser = await chromium.connectOverCDP(`ws://127.0.0.1:${port}${path}`);
  }).toPass({ intervals: [100], timeout: 30_000 });

  return async (surface) => {
    const [context] = browser.contexts();
    const find = () => context.pages().find((page) => page.url().includes(`surface=${surface}`));
    await expect.poll(find, `the ${surface} page opens`).toBeDefined();
    return find();
  };
}

/** Starts a command that runs the app in the foreground, and gives `{page, quit}`. */
export async function startPackaged([command, ...args], env) {
  const child = spawn(command, [...args, '--remote-debugging-port=0'], {
    env,
    cwd: env.HOME,
    stdio: 'ignore',
  });
  const closed = once(child, 'close');
  const quit = () => (child.kill(), closed);
  try {
    return { page: await attach(env.TEND_HOME), quit };
  } catch (error) {
    await quit();
    throw error;
  }
}
