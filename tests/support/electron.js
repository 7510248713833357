import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { fillDemo } from '../../scripts/demo/index.js';
import { appEnvironment, cacheFolder, root, sandboxFlags } from '../../scripts/lib/project.js';
import { withDesktop } from '../../scripts/lib/throwaway-desktop.js';
import { findElectron } from '../../scripts/setup/find-electron.js';
import { launchElectron } from './launch-electron.js';
import { launchOtherApp, OTHER_TITLE } from './other-app.js';
import { x11Desktop } from './x11.js';

export { expect };

/** Wednesday 10 March 2027, 10:00 in New York, as in the unit tests. */
const DEFAULT_ENV = {
  TEND_NOW: '2027-03-10T15:00:00Z',
  TZ: 'America/New_York',
  LANG: 'en_US.UTF-8',
  LC_ALL: '',
  LC_TIME: '',
  // The app would otherwise compile itself anew for each data folder.
  NODE_COMPILE_CACHE: join(cacheFolder, 'compiled'),
};

/** A data folder with the demo, made by the first test of a run that needs it. */
function demoFolder() {
  const { outputDir } = test.info().project;
  const madeBy = (worker) => join(outputDir, `demo-${worker}`);
  const workers = Array.from({ length: test.info().config.workers }, (_, worker) => worker);
  const filled = workers.map(madeBy).find((folder) => existsSync(`${folder}.filled`));
  if (filled) return filled;
  const folder = madeBy(test.info().parallelIndex);
  rmSync(folder, { recursive: true, force: true });
  fillDemo(findElectron(), appEnvironment({ ...DEFAULT_ENV, TEND_HOME: folder }));
  writeFileSync(`${folder}.filled`, '');
  return folder;
}

/** `SLOWDOWN=6` makes a page six times slower, which brings out races that a quiet machine hides. */
async function slowDown(page) {
  const rate = Number(process.env.SLOWDOWN);
  if (!rate) return;
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
}

const surfaceOf = (page) => URL.parse(page.url())?.searchParams.get('surface');

/** The built app on one scratch data folder. */
export class Tend {
  /** Playwright's ElectronApplication, while the app runs. */
  electron = null;
  /** Uncaught errors in its pages. Any fails the test. */
  pageErrors = [];

  constructor() {
    this.home = mkdtempSync(join(tmpdir(), 'tend-e2e-'));
    this.env = appEnvironment({ ...DEFAULT_ENV, TEND_HOME: this.home });
  }

  /** How to start the app, for tests that start it themselves. */
  command(args = []) {
    return [findElectron(), [root, ...sandboxFlags, ...args]];
  }

  /** `now` (an ISO instant, or '' for the real clock), `zone` and `env` also hold for later launches. */
  async launch({ now, zone, env, args } = {}) {
    Object.assign(this.env, now !== undefined && { TEND_NOW: now }, zone && { TZ: zone }, env);
    const [executablePath, allArgs] = this.command(args);
    // The colour scheme is left to the app; Playwright would otherwise force light.
    this.electron = await launchElectron({
      executablePath,
      args: allArgs,
      env: this.env,
      colorScheme: null,
      chromiumSandbox: true,
    });
    this.electron.context().on('weberror', (event) => this.pageErrors.push(event.error().stack));
    await this.page('today');
    await this.page('add');
    return this;
  }

  /** Launches on what `npm run demo` shows. */
  launchDemo(options) {
    cpSync(demoFolder(), this.home, { recursive: true });
    return this.launch(options);
  }

  async quit() {
    await this.electron?.close();
    this.electron = null;
  }

  async relaunch(options) {
    await this.quit();
    return this.launch(options);
  }

  /** Waits for the page of `today`, `add` or `window`. The first two always exist, shown or not. */
  async page(surface) {
    let found;
    // A page has its keys as soon as it has drawn something. Playwright may still list one that has just closed.
    const hasDrawn = () => {
      found = this.electron.windows().findLast((page) => surfaceOf(page) === surface);
      return found?.evaluate(() => document.querySelector('#root > *') !== null).catch(() => false);
    };
    await expect
      .poll(hasDrawn, { message: `the ${surface} page opens`, intervals: [25], timeout: 30_000 })
      .toBe(true);
    return found;
  }

  /** Shows a surface, the window optionally at `{page, id}`, and gives its page once it has the focus. */
  async show(surface, place) {
    await this.desktop('show', surface, place);
    await expect
      .poll(() => this.window(surface), `${surface} shows`)
      .toMatchObject({ visible: true, focused: true });
    const page = await this.page(surface);
    await slowDown(page);
    // The answer comes after the message that names the place, which a key press could otherwise overtake.
    await page.evaluate(() => window.tend.desktop('status'));
    return page;
  }

  /** A surface's native window as `{visible, focused, bounds}`, or null when there is none. */
  window(surface) {
    return this.electron.evaluate(({ BrowserWindow }, surface) => {
      const window = BrowserWindow.getAllWindows().find(
        ({ webContents }) =>
          !webContents.isDestroyed() && webContents.getURL().includes(`surface=${surface}`),
      );
      return window
        ? { visible: window.isVisible(), focused: window.isFocused(), bounds: window.getBounds() }
        : null;
    }, surface);
  }

  async isVisible(surface) {
    return (await this.window(surface))?.visible ?? false;
  }

  /** Runs a command as the user, through the popover's bridge. */
  call(name, input = {}) {
    return this.#ask('call', name, input);
  }

  /** Runs a desktop action, as the popover. */
  desktop(action, ...args) {
    return this.#ask('desktop', action, ...args);
  }

  /** The system's file picker cannot be driven, so this stands in for the user's choice, and notes where it opened. */
  answerFilePicker(path) {
    return this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async (_window, { defaultPath }) => {
        globalThis.pickerOpenedIn = defaultPath;
        return { canceled: false, filePaths: [path] };
      };
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    }, path);
  }

  /** A stand-in for a long import: the pages' calls wait until the function that this gives is called. */
  async holdCalls() {
    await this.electron.evaluate(({ ipcMain }) => {
      const held = Promise.withResolvers();
      globalThis.letThrough = held.resolve;
      for (const [channel, handle] of ipcMain._invokeHandlers)
        ipcMain._invokeHandlers.set(channel, (...args) => held.promise.then(() => handle(...args)));
    });
    return () => this.electron.evaluate(() => globalThis.letThrough());
  }

  async #ask(method, ...args) {
    const page = await this.page('today');
    const reply = await page.evaluate(([method, args]) => window.tend[method](...args), [method, args]);
    if (!reply.ok) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
    return reply.value;
  }

  async dispose() {
    await this.quit();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Marks a test, or at the top of a file all of them, as skipped on macOS and Windows, with the reason. */
export function needsLinux(what) {
  test.skip(process.platform !== 'linux', `Linux only: needs ${what}.`);
}

export const test = base.extend({
  /** Everything that a worker starts runs on a desktop that no other worker uses. */
  ownDesktop: [
    ({}, use) => withDesktop((env) => use(Object.assign(process.env, env))),
    { scope: 'worker', auto: true },
  ],

  /** Makes further apps, each with a data folder of its own. */
  newTend: async ({}, use) => {
    const apps = [];
    await use(() => {
      apps.push(new Tend());
      return apps.at(-1);
    });
    for (const app of apps) await app.dispose();
    expect(apps.flatMap((app) => app.pageErrors)).toEqual([]);
  },

  /** Not yet running: call `await tend.launch()`. A first launch opens the window. */
  tend: async ({ newTend }, use) => use(newTend()),

  /** Real input and notifications, on Linux. */
  desktop: async ({}, use) => {
    needsLinux('xdotool and dunst');
    const desktop = x11Desktop(process.env);
    desktop.takeNotifications();
    await use(desktop);
  },

  /** Another program, with `focus()` to switch to it. */
  otherApp: async ({ desktop }, use) => {
    const other = await launchOtherApp();
    async function focus() {
      await expect.poll(() => desktop.hasWindow(OTHER_TITLE)).toBe(true);
      desktop.xdotool('search', '--onlyvisible', '--name', OTHER_TITLE, 'windowactivate');
      await expect.poll(desktop.focusedTitle).toBe(OTHER_TITLE);
    }
    await use({ ...other, title: OTHER_TITLE, focus });
    await other.close();
  },
});
