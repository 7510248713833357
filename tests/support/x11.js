import { execFileSync, spawnSync } from 'node:child_process';
import { expect } from 'playwright/test';

/** Real keys, clicks and notifications on the throwaway Linux desktop that `env` names. */
export function x11Desktop(env) {
  const tool = (command, ...args) =>
    execFileSync(command, args.map(String), { env, encoding: 'utf8' }).trim();
  const xdotool = (...args) => tool('xdotool', ...args);
  /** xdotool fails when it finds nothing, which here is an answer. */
  const ask = (...args) => spawnSync('xdotool', args, { env, encoding: 'utf8' }).stdout.trim();

  const isMenu = (id) =>
    spawnSync('xprop', ['-id', id, '_NET_WM_WINDOW_TYPE'], { env, encoding: 'utf8' }).stdout.includes('MENU');

  function boundsOf(id) {
    const info = tool('xwininfo', '-id', id);
    const value = (name) => Number(new RegExp(`${name}: +(-?\\d+)`).exec(info)[1]);
    return {
      x: value('upper-left X'),
      y: value('upper-left Y'),
      width: value('Width'),
      height: value('Height'),
    };
  }

  /** The icon is a window that the tray has adopted. */
  function trayIconBounds() {
    const panel = ask('search', '--onlyvisible', '--class', 'tint2').split('\n')[0];
    const icon = /(0x\w+) "[^"]*": \(/.exec(tool('xwininfo', '-tree', '-id', panel));
    const bounds = icon && boundsOf(icon[1]);
    return bounds?.width > 10 && bounds.x > 0 ? bounds : null;
  }

  function click({ x, y, width, height }, button = 1) {
    const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    xdotool('mousemove', point.x, point.y, 'click', button);
    return point;
  }

  /** Oldest first. `body` is as it was sent, which is markup. */
  function closedNotifications() {
    return JSON.parse(tool('dunstctl', 'history'))
      .data[0].map(({ id, summary, body }) => ({ id: id.data, title: summary.data, body: body.data }))
      .sort((a, b) => a.id - b.id);
  }

  const shownNotifications = () => Number(tool('dunstctl', 'count', 'displayed'));

  return {
    env,
    xdotool,
    press: (keys) => xdotool('key', '--clearmodifiers', keys),
    type: (text) => xdotool('type', '--delay', 20, '--', text),
    /** Tend's windows are titled `Tend`, `Tend Today` and `Tend Quick add`. */
    focusedTitle: () => ask('getactivewindow', 'getwindowname'),
    hasWindow: (title) => ask('search', '--onlyvisible', '--name', `^${title}$`) !== '',
    hasMenu: () =>
      ask('search', '--onlyvisible', '--name', '')
        .split('\n')
        .some((id) => id !== '' && isMenu(id)),
    screenshot: (file) => tool('import', '-window', 'root', file),

    /** Gives the point that was clicked. Button 3 opens the menu. */
    async clickTray(button = 1) {
      await expect.poll(trayIconBounds, 'the tray icon appears').not.toBeNull();
      return click(trayIconBounds(), button);
    },

    shownNotifications,
    /** Clicks the only notification on screen. */
    async clickNotification() {
      const popup = () => ask('search', '--onlyvisible', '--class', 'dunst');
      await expect
        .poll(() => shownNotifications() === 1 && popup() !== '', 'one notification shows')
        .toBe(true);
      click(boundsOf(popup()));
    },
    /** Closes the notifications on screen and gives them. */
    takeNotifications() {
      const before = closedNotifications();
      tool('dunstctl', 'close-all');
      const seen = new Set(before.map(({ id }) => id));
      return closedNotifications()
        .filter(({ id }) => !seen.has(id))
        .map(({ title, body }) => ({ title, body }));
    },
    lastNotification: () => closedNotifications().at(-1),
  };
}
