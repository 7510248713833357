import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, needsLinux, test } from '../support/electron.js';

const launchAgain = (tend, ...args) => promisify(execFile)(...tend.command(args), { env: tend.env });

test('only the first launch opens the window, which comes back at the size it had', async ({ tend }) => {
  await tend.launch();
  await expect
    .poll(() => tend.window('window'))
    .toMatchObject({ visible: true, bounds: { width: 1080, height: 720 } });
  const handle = await tend.electron.browserWindow(await tend.page('window'));
  await handle.evaluate((window) => window.setSize(800, 500));
  await expect.poll(() => tend.window('window')).toMatchObject({ bounds: { width: 800, height: 500 } });

  await tend.relaunch();
  expect((await tend.desktop('status')).trayProblem).toBeNull();
  expect(await tend.window('window')).toBeNull();

  await tend.show('window');
  expect(await tend.window('window')).toMatchObject({ bounds: { width: 800, height: 500 } });
});

test('a second launch hands its request to the first; another data folder runs beside it', async ({
  tend,
  newTend,
}) => {
  await tend.launch({ args: ['--show=today'] });
  await expect.poll(() => tend.isVisible('today')).toBe(true);
  expect(await tend.window('window')).toBeNull();

  expect((await launchAgain(tend, '--show=add')).stderr).toContain('already running');
  await expect.poll(() => tend.isVisible('add')).toBe(true);
  await launchAgain(tend);
  await expect.poll(() => tend.isVisible('window')).toBe(true);

  const other = await newTend().launch();
  expect((await other.desktop('status')).dataFolder).toBe(other.home);
});

test('a place asked for while the window loads is where it opens', async ({ tend }) => {
  await tend.launch({ args: ['--show=today'] });
  await (
    await tend.page('today')
  ).evaluate(() =>
    Promise.all([
      window.tend.desktop('show', 'window'),
      window.tend.desktop('show', 'window', { page: 'trash' }),
    ]),
  );

  await expect.poll(() => tend.isVisible('window')).toBe(true);
  expect((await tend.page('window')).url()).toContain('page=trash');
});

test('the theme and start-at-login settings take effect at once', async ({ tend }) => {
  needsLinux('XDG autostart');
  const config = join(tend.home, 'config');
  await tend.launch({ env: { XDG_CONFIG_HOME: config } });
  const page = await tend.page('today');
  const isDark = () => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);

  await tend.call('settings.update', { theme: 'dark', startAtLogin: true });
  await expect.poll(isDark).toBe(true);
  const [entry] = readdirSync(join(config, 'autostart'));
  expect(readFileSync(join(config, 'autostart', entry), 'utf8')).toContain(`"TEND_HOME=${tend.home}"`);

  await tend.call('settings.update', { theme: 'light', startAtLogin: false });
  await expect.poll(isDark).toBe(false);
  expect(readdirSync(join(config, 'autostart'))).toEqual([]);
});

test('a store that cannot be opened is named in a dialog and left as it is', async ({ tend, desktop }) => {
  const store = join(tend.home, 'tend.db');
  const damaged = 'not a database '.repeat(500);
  writeFileSync(store, damaged);

  const child = spawn(...tend.command(), { env: tend.env });
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  try {
    await expect.poll(desktop.focusedTitle).toBe('Tend cannot start');
    desktop.press('Return');
    expect(await closed).toEqual([1, null]);
  } finally {
    child.kill('SIGKILL');
  }

  expect(errors).toContain(`Cannot open ${store}`);
  expect(readFileSync(store, 'utf8')).toBe(damaged);
});

test('pages have no Node, no network, no inline scripts and no way to leave', async ({ tend }) => {
  let requests = 0;
  const server = createServer((_request, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const outside = `http://127.0.0.1:${server.address().port}/`;
  try {
    await tend.launch();
    const page = await tend.page('window');

    const seen = await page.evaluate(async (outside) => {
      document.head.append(
        Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
      );
      return {
        node: [typeof require, typeof process],
        bridge: Object.keys(window.tend).sort(),
        inlineScript: 'ran' in window,
        fetch: await fetch(outside, { mode: 'no-cors' }).then(
          () => 'allowed',
          () => 'refused',
        ),
        image: await Object.assign(new Image(), { src: outside })
          .decode()
          .then(
            () => 'allowed',
            () => 'refused',
          ),
        popup: window.open(outside),
        permission: await Notification.requestPermission(),
      };
    }, outside);
    expect(seen).toEqual({
      node: ['undefined', 'undefined'],
      bridge: ['call', 'desktop', 'onEvent', 'pathOf'],
      inlineScript: false,
      fetch: 'refused',
      image: 'refused',
      popup: null,
      permission: 'denied',
    });

    const handle = await tend.electron.browserWindow(page);
    const after = await handle.evaluate(async ({ webContents }, outside) => {
      const attempt = new Promise((resolve) => webContents.once('will-frame-navigate', resolve));
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(outside)}`);
      return {
        prevented: (await attempt).defaultPrevented,
        preferences: webContents.getLastWebPreferences(),
        spelling: webContents.session.getSpellCheckerLanguages(),
      };
    }, outside);
    expect(after).toMatchObject({
      prevented: true,
      preferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
      spelling: [],
    });
    expect(requests).toBe(0);
  } finally {
    server.close();
  }
});

test('bad requests from a page are refused, and a window that is not ours is not heard', async ({ tend }) => {
  await tend.launch();
  const badInput = { code: 'bad-input' };

  await expect(tend.desktop('openLink', 'file:///notes.txt')).rejects.toThrow('only http and https');
  await expect(tend.desktop('resize', 'tall')).rejects.toMatchObject(badInput);
  await expect(tend.desktop('show', 'elsewhere')).rejects.toMatchObject(badInput);
  await expect(tend.desktop('constructor')).rejects.toMatchObject(badInput);
  await expect(tend.call('alerts.take')).rejects.toMatchObject({ code: 'forbidden' });

  const reply = await tend.electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/dist/preload/preload.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,stranger');
    return stranger.webContents.executeJavaScript('window.tend.call("settings.get", {})');
  });
  expect(reply).toMatchObject({ ok: false, error: { code: 'forbidden' } });
});

test('the log is private and holds no item text', async ({ tend }) => {
  await tend.launch();
  await tend.call('items.add', { description: 'Plan the surprise', due: '2027-03-01' });
  await tend.electron.evaluate(() =>
    process.emit('uncaughtException', new TypeError('Cannot read Plan the surprise')),
  );
  await tend.quit();

  const log = join(tend.home, 'logs', 'tend.log');
  expect(readFileSync(log, 'utf8')).toContain('Unexpected: TypeError');
  expect(readFileSync(log, 'utf8')).not.toContain('surprise');
  if (process.platform !== 'win32') expect(statSync(log).mode & 0o077).toBe(0);
});

test('a page that asks to be very tall gets no more than the display', async ({ tend }) => {
  await tend.launch({ args: ['--show=today'] });
  await expect.poll(() => tend.isVisible('today')).toBe(true);
  const tallest = await tend.electron.evaluateHandle(({ BrowserWindow }) => {
    const seen = { height: 0 };
    for (const window of BrowserWindow.getAllWindows()) {
      window.on('resize', () => (seen.height = Math.max(seen.height, window.getBounds().height)));
    }
    return seen;
  });
  const area = await tend.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);

  await tend.desktop('resize', 50_000);

  await expect.poll(() => tallest.evaluate(({ height }) => height)).toBe(area.height - 12);
});

test('a crashed page comes back', async ({ tend }) => {
  await tend.launch({ args: ['--show=today'] });
  await tend.call('items.add', { description: 'Still here' });

  const reply = await tend.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    return webContents.executeJavaScript('window.tend.call("todos.list", {})');
  });

  expect(reply.value.rows).toMatchObject([{ title: 'Still here' }]);
});

test('a popover that opens straight after a change shows it', async ({ tend }) => {
  await tend.launch();
  const popover = await tend.page('today');

  await popover.evaluate(async () => {
    await window.tend.call('items.add', { description: 'Page the on-call', priority: 'P0' });
    await window.tend.desktop('show', 'today');
  });

  await expect(popover.getByText('Page the on-call')).toBeVisible();
});
