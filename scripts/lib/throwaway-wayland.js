// A Wayland desktop with no screen: sway, whose bar is the tray, on a message bus of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePackages, packagesWithoutProgram } from '../setup/system-packages.js';
import { capture } from './processes.js';
import { isRoot } from './project.js';
import { waitFor } from './throwaway-desktop.js';

const SETTINGS = `xwayland disable
swaybg_command -
bar {
  position top
}
`;

/** sway does not run as root, so there it runs as the user `nobody`. */
const NOBODY = { uid: 65534, gid: 65534 };

/** A session bus that also admits sway's user, and starts no services. */
const busSettings = (address) => `<busconfig>
  <type>session</type>
  <listen>${address}</listen>
  <policy context="default">
    ${isRoot ? `<allow user="${NOBODY.uid}"/>` : ''}
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>
`;

/** Gives `{env, stop}`. Programs given `env` run on this desktop, and have no X server. */
export async function startWayland() {
  ensurePackages('The Wayland test desktop', () => packagesWithoutProgram({ sway: 'sway' }));
  const scratch = mkdtempSync(join(isRoot ? '/tmp' : tmpdir(), 'tend-wayland-'));
  if (isRoot) chownSync(scratch, NOBODY.uid, NOBODY.gid);
  writeFileSync(join(scratch, 'settings'), SETTINGS, { mode: 0o644 });
  const env = {
    DISPLAY: '',
    XDG_SESSION_TYPE: 'wayland',
    XDG_RUNTIME_DIR: scratch,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(scratch, 'bus')}`,
  };
  const children = [];

  function start(command, args, user) {
    const own = { PATH: process.env.PATH, HOME: scratch, WLR_BACKENDS: 'headless', WLR_RENDERER: 'pixman' };
    const options = { env: { ...env, ...own }, cwd: scratch, stdio: 'ignore', detached: true };
    const child = spawn(command, args, { ...options, ...user });
    children.push({ child, exited: once(child, 'exit') });
  }

  async function stop() {
    for (const { child, exited } of children.reverse()) {
      // The whole group goes, which includes sway's bar.
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
      await exited;
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  const find = (pattern) => readdirSync(scratch).find((name) => pattern.test(name));
  const ping = ['--user', 'status', 'org.kde.StatusNotifierWatcher'];
  try {
    writeFileSync(join(scratch, 'bus.xml'), busSettings(env.DBUS_SESSION_BUS_ADDRESS));
    start('dbus-daemon', ['--config-file=bus.xml', '--nofork']);
    await waitFor('message bus', () => find(/^bus$/));
    start('sway', ['--config', 'settings'], isRoot && NOBODY);
    await waitFor('Wayland tray', () => capture('busctl', ping, { env: { ...process.env, ...env } }).ok);
  } catch (error) {
    await stop();
    throw error;
  }
  const sockets = { WAYLAND_DISPLAY: find(/^wayland-\d+$/), SWAYSOCK: join(scratch, find(/^sway-ipc/)) };
  return { env: { ...env, ...sockets }, stop };
}
