import { app } from 'electron';
import type { CommandOnPath, DesktopStatus } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { commandLineProgram, type Program } from '../../platform/command-line-program';
import { commandFile, describeCommand, removeCommand, writeCommand } from './path-command';
import { builtFile } from './support/app-files';

const program = (): Program => commandLineProgram(builtFile('main', 'cli.cjs'), process.env);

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
