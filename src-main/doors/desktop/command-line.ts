import { relative } from 'node:path';
import { app } from 'electron';
import type { CommandOnPath, DesktopStatus } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { appImageFile } from '../../platform/app-image';
import { commandFile, describeCommand, removeCommand, writeCommand, type Program } from './path-command';
import { builtFile } from './support/app-files';

/** What runs the command line, given ELECTRON_RUN_AS_NODE. */
function program(): Program {
  const cli = builtFile('main', 'cli.cjs');
  const appImage = appImageFile(process.env);
  if (!appImage) return { command: process.execPath, args: [cli] };
  // The mount differs at each run, so the script is found from the binary.
  const script = `require(require('path').join(process.execPath, '${relative(process.execPath, cli)}'))`;
  // An AppImage may put --no-sandbox first, where Node refuses it, unless it is there already.
  // Here it only takes the place of the script's name in argv.
  return { command: appImage, args: ['-e', script, '--', '--no-sandbox'] };
}

/** Needs neither Node nor a PATH, which an assistant's desktop app seldom shares with a shell. */
export function commandLine(home: string): DesktopStatus['commandLine'] {
  const { XDG_DATA_HOME } = process.env;
  return {
    ...program(),
    env: {
      ELECTRON_RUN_AS_NODE: '1',
      ...(process.env.TEND_HOME ? { TEND_HOME: home } : XDG_DATA_HOME && { XDG_DATA_HOME }),
    },
  };
}

/** Null unless packaged: npm puts its own `tend` on the PATH. */
export function commandOnPath(): CommandOnPath | null {
  return app.isPackaged ? describeCommand(commandFile(process.env), program(), process.env) : null;
}

export function setCommandOnPath(wanted: boolean): void {
  if (!app.isPackaged) throw new AppError('unavailable', 'Only the packaged app does this. Use `npm link`.');
  if (!wanted) return removeCommand(commandFile(process.env));
  if (process.platform === 'darwin' && !app.isInApplicationsFolder()) {
    throw new AppError('unavailable', 'Move Tend to Applications first, so that the command can find it.');
  }
  writeCommand(commandFile(process.env), program());
}
