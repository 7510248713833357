// Wayland's portal gives a global shortcut only to an app whose desktop file is installed. Only the deb has one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { desktopEntry, entryValue } from './desktop-entry';

/** This is `desktopName` in package.json, from which Electron takes the app's id. */
const FILE = join('applications', 'app.tend.Tend.desktop');
/** Only a file with this line is ever replaced. */
const MARK = 'X-Written-By-Tend=true';

/** Installs the user's own entry for `command`, unless the system has one. `icon` is a PNG image. */
export function installMenuEntry(env: NodeJS.ProcessEnv, command: [string, ...string[]], icon: Buffer): void {
  const systemFolders = (env.XDG_DATA_DIRS || '/usr/local/share:/usr/share').split(':');
  const folder = env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  const file = join(folder, FILE);
  const iconFile = join(folder, 'icons', 'app.tend.Tend.png');
  // With TryExec, menus hide the entry once the program has been deleted.
  const more = [
    `TryExec=${entryValue(command[0])}`,
    `Icon=${entryValue(iconFile)}`,
    'Categories=Office;',
    MARK,
  ];
  const text = desktopEntry(command, ...more);
  if (existsSync(file)) {
    const old = readFileSync(file, 'utf8');
    // A run on a separate data folder, such as the demo, leaves the entry of the usual Tend alone.
    if (old === text || !old.includes(MARK) || env.TEND_HOME) return;
  } else if (systemFolders.some((each) => existsSync(join(each, FILE)))) return;
  for (const path of [file, iconFile]) mkdirSync(dirname(path), { recursive: true });
  writeFileSync(iconFile, icon);
  writeFileSync(file, text);
}
