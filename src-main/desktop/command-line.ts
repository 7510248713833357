import { join } from 'node:path';
import { app } from 'electron';
import type { DesktopStatus } from '../../src-shared/bridge';

/** Needs neither Node nor a PATH, which an assistant's desktop app seldom shares with a shell. */
export function commandLine(home: string): DesktopStatus['commandLine'] {
  const { XDG_DATA_HOME } = process.env;
  return {
    command: process.execPath,
    args: [join(app.getAppPath(), 'dist', 'main', 'cli.cjs')],
    env: {
      ELECTRON_RUN_AS_NODE: '1',
      ...(process.env.TEND_HOME ? { TEND_HOME: home } : XDG_DATA_HOME && { XDG_DATA_HOME }),
    },
  };
}
