import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startWayland } from '../../scripts/lib/throwaway-wayland.js';
import { expect, needsLinux, test } from '../support/electron.js';

needsLinux('sway');

let wayland;
test.beforeAll(async () => {
  // The first run on a machine installs sway.
  test.setTimeout(300_000);
  wayland = await startWayland();
});
test.afterAll(() => wayland?.stop());

const tool = (command, ...args) =>
  execFileSync(command, args, { env: { ...process.env, ...wayland.env }, encoding: 'utf8' });

/** The windows that the compositor shows. */
function shownWindows(node = JSON.parse(tool('swaymsg', '--type', 'get_tree'))) {
  if (node.shell) return [{ title: node.name, appId: node.app_id, shell: node.shell, focused: node.focused }];
  return [...node.nodes, ...node.floating_nodes].flatMap((child) => shownWindows(child));
}

/** Each icon in sway's bar, as a bus name with an optional object path. */
function trayIcons() {
  const watcher = 'org.kde.StatusNotifierWatcher';
  const property = [watcher, '/StatusNotifierWatcher', watcher, 'RegisteredStatusNotifierItems'];
  return JSON.parse(tool('busctl', '--user', '--json=short', 'get-property', ...property)).data;
}

/** A headless sway has no pointer, so this sends what its bar sends for a click. */
function activateTrayIcon() {
  const [, name, path] = /^([^/]+)(.*)$/.exec(trayIcons()[0]);
  const item = [name, path || '/StatusNotifierItem', 'org.kde.StatusNotifierItem'];
  tool('busctl', '--user', 'call', ...item, 'Activate', 'ii', '0', '0');
}

test('under Wayland the window opens, and the tray icon opens the popover', async ({ tend }) => {
  const native = { appId: 'app.tend.Tend', shell: 'xdg_shell' };
  await tend.launch({ env: { ...wayland.env, XDG_DATA_HOME: tend.home } });
  await expect.poll(() => shownWindows()).toMatchObject([{ title: 'Tend', ...native }]);
  const entry = readFileSync(join(tend.home, 'applications', `${native.appId}.desktop`), 'utf8');
  expect(entry).toContain(`Exec="${tend.command()[0]}"`);

  await tend.call('items.add', { description: 'File taxes', priority: 'P1' });
  await expect.poll(trayIcons).toHaveLength(1);
  activateTrayIcon();

  await expect.poll(() => shownWindows()).toContainEqual({ title: 'Tend Today', focused: true, ...native });
  const popover = await tend.page('today');
  await expect(popover.getByText('File taxes')).toBeVisible();
  expect((await tend.desktop('status')).trayProblem).toBeNull();

  await tend.desktop('hide');
  await expect.poll(() => shownWindows()).toMatchObject([{ title: 'Tend' }]);
});
