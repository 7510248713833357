import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensurePackages, packagesNotInstalled, packagesWithoutProgram } from '../setup/system-packages.js';
import { capture, SetupError } from './processes.js';

const PROGRAMS = {
  xvfb: 'Xvfb',
  xauth: 'xauth',
  xdotool: 'xdotool',
  'x11-utils': 'xwininfo',
  imagemagick: 'import',
  dbus: 'dbus-daemon',
  'dbus-x11': 'dbus-launch',
  openbox: 'openbox',
  tint2: 'tint2',
  dunst: 'dunst',
  // dunstctl reads the history with this.
  systemd: 'busctl',
  'gnome-keyring': 'gnome-keyring-daemon',
  'libsecret-tools': 'secret-tool',
};
const DATA_PACKAGES = ['libnotify4', 'fonts-inter', 'fonts-noto-color-emoji'];
const START_LIMIT_MS = 60_000;

/** Markup is on, as in most desktops, and a left click does what a notification offers. */
const DUNST_SETTINGS = `[global]
markup = full
font = Inter 10
history_length = 100
mouse_left_click = do_action, close_current
[urgency_normal]
timeout = 0
`;

async function firstLine(stream, what) {
  for await (const line of createInterface({ input: stream })) return line;
  throw new SetupError(`The test desktop's ${what} did not start.`);
}

export async function waitFor(what, isReady) {
  const deadline = Date.now() + START_LIMIT_MS;
  while (!isReady()) {
    if (Date.now() > deadline) throw new SetupError(`The test desktop's ${what} did not start.`);
    await sleep(50);
  }
}

function privateEnvironment(scratch) {
  const env = {
    ...process.env,
    XAUTHORITY: join(scratch, 'xauthority'),
    XDG_SESSION_TYPE: 'x11',
    NO_AT_BRIDGE: '1',
    TEND_THROWAWAY_DESKTOP: '1',
  };
  for (const name of ['WAYLAND_DISPLAY', 'XDG_CURRENT_DESKTOP', 'GNOME_KEYRING_CONTROL']) delete env[name];
  for (const name of ['XDG_RUNTIME_DIR', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME']) {
    env[name] = join(scratch, name.split('_')[1].toLowerCase());
    mkdirSync(env[name], { mode: 0o700 });
  }
  return env;
}

async function startServices(start, env, scratch, tray) {
  const succeeds = (command, ...args) => capture(command, args, { env }).ok;
  const cookie = randomBytes(16).toString('hex');
  // The server takes any cookie in the file; clients look for the one under its display number.
  succeeds('xauth', 'add', ':0', '.', cookie);
  // The server picks a free display itself, so that desktops started together do not collide.
  const screen = ['-screen', '0', '1440x900x24', '-nolisten', 'tcp', '-noreset'];
  const server = start('Xvfb', ['-displayfd', '1', '-auth', env.XAUTHORITY, ...screen], ['ignore', 'pipe']);
  env.DISPLAY = `:${await firstLine(server.stdout, 'X server')}`;
  succeeds('xauth', 'add', env.DISPLAY, '.', cookie);

  const address = `--address=unix:path=${join(env.XDG_RUNTIME_DIR, 'bus')}`;
  const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address', address], ['ignore', 'pipe']);
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus.stdout, 'message bus');

  writeFileSync(join(scratch, 'dunstrc'), DUNST_SETTINGS);
  start('openbox', []);
  start('dunst', ['-config', join(scratch, 'dunstrc')]);
  start(
    'gnome-keyring-daemon',
    ['--unlock', '--components=secrets', '--foreground'],
    ['pipe', 'ignore'],
  ).stdin.end('test');
  await waitFor('window manager', () => succeeds('xdotool', 'get_num_desktops'));
  if (tray) {
    start('tint2', []);
    await waitFor('tray', () => succeeds('xdotool', 'search', '--onlyvisible', '--class', 'tint2'));
  }
  const query = [
    '--session',
    '--print-reply',
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.GetNameOwner',
  ];
  await waitFor('notification daemon', () =>
    succeeds('dbus-send', ...query, 'string:org.freedesktop.Notifications'),
  );
  await waitFor('keyring', () => succeeds('dbus-send', ...query, 'string:org.freedesktop.secrets'));
}

/**
 * Starts a Linux desktop that shares nothing with the user's: an X server, a window manager, a tray,
 * a notification daemon and an unlocked keyring. Programs given `env` run on it.
 */
export async function startDesktop({ tray = true } = {}) {
  ensurePackages('The test desktop', () => [
    ...packagesWithoutProgram(PROGRAMS),
    ...packagesNotInstalled(DATA_PACKAGES),
  ]);
  const scratch = mkdtempSync(join(tmpdir(), 'tend-desktop-'));
  const env = privateEnvironment(scratch);
  const children = [];

  function start(command, args, streams = ['ignore', 'ignore']) {
    const child = spawn(command, args, { env, stdio: [...streams, 'ignore'] });
    children.push({ child, exited: once(child, 'exit') });
    return child;
  }

  async function stop() {
    for (const { child, exited } of children.reverse()) {
      child.kill();
      const force = setTimeout(() => child.kill('SIGKILL'), 2000);
      await exited;
      clearTimeout(force);
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await startServices(start, env, scratch, tray);
  } catch (error) {
    await stop();
    throw error;
  }
  return { env, stop };
}

/** Gives `work` the environment of a throwaway desktop on Linux, and of the user's own elsewhere. */
export async function withDesktop(work) {
  if (process.platform !== 'linux') return work(process.env);
  const desktop = await startDesktop();
  try {
    return await work(desktop.env);
  } finally {
    await desktop.stop();
  }
}
