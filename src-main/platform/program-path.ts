import { delimiter } from 'node:path';

/** Where Homebrew and most installers put programs. A shell has them on its PATH, but the Dock does not. */
const USUAL_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin', '/home/linuxbrew/.linuxbrew/bin'];
const SYSTEM_PATH = '/usr/bin:/bin';

/**
 * The environment for one of the user's programs, such as git, gh or a launcher. They all get the same PATH,
 * which their own helpers (signing, LFS and hooks) inherit.
 */
export function withProgramPath(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // Windows gives every program the user's whole PATH.
  if (process.platform === 'win32') return env;
  const own = (env.PATH || SYSTEM_PATH).split(delimiter);
  const folders = [...own, ...USUAL_FOLDERS, ...(env.HOME ? [`${env.HOME}/.local/bin`] : [])];
  return { ...env, PATH: [...new Set(folders)].join(delimiter) };
}
