import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { x11SelectionHasOwner } from './x11';

const NO_TRAY =
  'This desktop has no tray, so Tend has no icon there. It keeps running when its window is closed: start it again, or run "tend show window", to get back.';

const WATCHER = 'org.kde.StatusNotifierWatcher';
const HAS_OWNER = 'org.freedesktop.DBus.NameHasOwner';
/** The same question for whichever D-Bus tool the system has. */
const BUS_QUESTIONS: [string, string[]][] = [
  [
    'dbus-send',
    ['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/', HAS_OWNER, `string:${WATCHER}`],
  ],
  [
    'gdbus',
    ['call', '--session', '--dest=org.freedesktop.DBus', '--object-path=/', `--method=${HAS_OWNER}`, WATCHER],
  ],
];

async function hasStatusNotifier(): Promise<boolean> {
  for (const [tool, args] of BUS_QUESTIONS) {
    const answer = await promisify(execFile)(tool, args, { timeout: 5000 }).catch(() => null);
    if (answer) return answer.stdout.includes('true');
  }
  return false;
}

/**
 * A sentence for the user when nothing shows tray icons; otherwise null. Electron makes a Tray either way,
 * so this looks for both kinds of host that Linux has.
 */
export async function findTrayProblem(): Promise<string | null> {
  if (process.platform !== 'linux') return null;
  const found = (await x11SelectionHasOwner('_NET_SYSTEM_TRAY_S0')) || (await hasStatusNotifier());
  return found ? null : NO_TRAY;
}
