// Loaded into an app's main process before the app itself. It takes orders on standard input, so that no
// debugger has to be attached, and it measures Tend and the empty app in the same way.
const { monitorEventLoopDelay } = require('node:perf_hooks');
const { createInterface } = require('node:readline');
const { setTimeout: sleep } = require('node:timers/promises');
const { app, BrowserWindow, globalShortcut, Tray } = require('electron');

const triggers = {};
const register = globalShortcut.register.bind(globalShortcut);
globalShortcut.register = (keys, press) => register(keys, (triggers.hotkey = press));
const { on } = Tray.prototype;
Tray.prototype.on = function (event, listener) {
  if (event === 'click') triggers.click = listener;
  return on.call(this, event, listener);
};

const windowOf = (surface) =>
  BrowserWindow.getAllWindows().find(({ webContents }) =>
    webContents.getURL().includes(`surface=${surface}`),
  );
const shown = () => BrowserWindow.getAllWindows().find((window) => window.isVisible());

async function until(find) {
  while (!find()) await sleep(1);
  return find();
}

/** Runs in a page: waits for a condition, and then until the frame that shows it has been drawn. */
async function drawn(condition) {
  while (!condition()) await new Promise((resolve) => requestAnimationFrame(resolve));
  await new Promise((resolve) => setTimeout(resolve));
}
const whenDrawn = (window, condition) =>
  window.webContents.executeJavaScript(
    `new Promise(requestAnimationFrame).then(() => (${drawn})(() => ${condition}))`,
  );

let delay;

const orders = {
  async painted() {
    await whenDrawn(await until(shown), `document.querySelector('.list-row')`);
    return Date.now();
  },
  async open(trigger) {
    const started = performance.now();
    triggers[trigger]();
    const window = await until(shown);
    await whenDrawn(window, `document.hasFocus() && document.activeElement.matches('textarea')`);
    const took = performance.now() - started;
    window.hide();
    return took;
  },
  hide: () => shown()?.hide(),
  close: (surface) => windowOf(surface).close(),
  page: async (surface, source) =>
    (await until(() => windowOf(surface))).webContents.executeJavaScript(
      `{ const drawn = ${drawn}; ${source} }`,
    ),
  watchStalls: () => void (delay = monitorEventLoopDelay({ resolution: 1 })).enable(),
  longestStall: () => (delay.disable(), delay.max / 1e6),
  processes: () => app.getAppMetrics().map(({ pid }) => pid),
  quit: () => app.quit(),
};

createInterface({ input: process.stdin }).on('line', async (line) => {
  const [name, ...args] = JSON.parse(line);
  if (!app.isReady()) await app.whenReady();
  let reply;
  try {
    reply = { value: await orders[name](...args) };
  } catch (error) {
    reply = { error: error.stack ?? error };
  }
  console.log(`probe ${JSON.stringify(reply)}`);
});
