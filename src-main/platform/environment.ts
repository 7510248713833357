import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function dataFolder(env: NodeJS.ProcessEnv): string {
  if (env.TEND_HOME) return resolve(env.TEND_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Tend');
  if (process.platform === 'win32') return join(env.APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'Tend');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'tend');
}

export const storeFile = (home: string): string => join(home, 'tend.db');

/** The BCP 47 tag for dates that the environment names, if it names one. */
export function environmentLocale(env: NodeJS.ProcessEnv): string | undefined {
  const name = env.LC_ALL || env.LC_TIME || env.LANG || '';
  return /^[a-z]{2,3}(?:[_-][A-Z]{2})?(?=$|[.@])/.exec(name)?.[0].replace('_', '-');
}
