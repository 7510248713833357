import { app } from 'electron';
import { messageOf } from '../../../src-shared/errors';
import { autostartFile, setAutostart } from './linux/autostart';
import { launchArguments, launchProgram } from './support/launch-command';
import { AT_LOGIN } from './support/launch-flags';

const BY_HAND = "Add Tend to your system's login items by hand.";

const loginArguments = () => [...launchArguments(), AT_LOGIN];

function setOnLinux(enabled: boolean, home: string): void {
  const folder = process.env.TEND_HOME ? ['env', `TEND_HOME=${home}`] : [];
  setAutostart(
    autostartFile(process.env, home),
    enabled ? [...folder, launchProgram(), ...loginArguments()] : null,
  );
}

function setLoginItem(enabled: boolean): string | null {
  // These systems keep one item for the app, and it carries no environment.
  if (process.env.TEND_HOME)
    return enabled ? 'Only the default data folder can start at login on this system.' : null;
  if (process.platform === 'darwin' && !app.isPackaged) {
    return enabled ? 'On macOS only the installed app can start at login.' : null;
  }
  const args = loginArguments();
  const isSet = () => app.getLoginItemSettings({ args }).openAtLogin;
  if (isSet() !== enabled) app.setLoginItemSettings({ openAtLogin: enabled, args });
  return enabled && !isSet() ? `The system did not let Tend start at login. ${BY_HAND}` : null;
}

/** Gives a sentence for the user when it did not work; otherwise null. */
export function setStartAtLogin(enabled: boolean, home: string): string | null {
  try {
    if (process.platform !== 'linux') return setLoginItem(enabled);
    setOnLinux(enabled, home);
    return null;
  } catch (error) {
    return enabled
      ? `Tend could not be set to start at login (${messageOf(error)}). ${BY_HAND}`
      : messageOf(error);
  }
}
