// What other programs inherit from Tend.
import { delimiter, resolve } from 'node:path';
import { loginPath } from './login-path';

/** Where Homebrew and most installers put programs. A shell has them on its PATH, but the Dock does not. */
const USUAL_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin', '/home/linuxbrew/.linuxbrew/bin'];
const SYSTEM_PATH = '/usr/bin:/bin';

/** These hold no secret, and a `tend` command that another program runs needs them. */
const PUBLIC = ['TEND_HOME', 'TEND_NOW', 'TEND_EXTRA_CA_CERTS'];

/** Every other variable of Tend's counts as a secret, so that a new one is withheld whatever its name. */
const isSecret = (name: string): boolean => /^TEND_/i.test(name) && !PUBLIC.includes(name.toUpperCase());

/** These would turn an Electron editor into Node, or point git at the repository whose hook ran `tend`. */
const MISLEADING =
  /^(?:ELECTRON_RUN_AS_NODE|GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS))$/;

function searchPath(env: NodeJS.ProcessEnv): string {
  const own = (env.PATH || SYSTEM_PATH).split(delimiter);
  const folders = [...own, ...USUAL_FOLDERS, ...(env.HOME ? [`${env.HOME}/.local/bin`] : [])];
  return [...new Set(folders)].join(delimiter);
}

/**
 * The environment for one of the user's programs, such as git, gh, a launcher or the browser. Their own
 * helpers (signing, LFS and hooks) inherit it.
 */
export function programEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const passedOn = Object.entries(env).filter(([name]) => !isSecret(name) && !MISLEADING.test(name));
  return {
    ...Object.fromEntries(passedOn),
    // The program may run in another folder.
    ...(env.TEND_HOME && { TEND_HOME: resolve(env.TEND_HOME) }),
    // Windows gives every program the user's whole PATH.
    ...(process.platform !== 'win32' && { PATH: searchPath(env) }),
  };
}

/**
 * Like `programEnvironment`, with the login shell's PATH. Folders that were put in front of it for this run of
 * Tend, as a virtual environment's are, stay in front.
 */
export async function loginEnvironment(env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const plain = programEnvironment(env);
  const login = await loginPath(env, plain);
  if (login.length === 0) return plain;
  const own = plain.PATH?.split(delimiter) ?? [];
  const firstUsual = own.findIndex((each) => [...login, ...SYSTEM_PATH.split(':')].includes(each));
  const inFront = own.slice(0, Math.max(0, firstUsual));
  return { ...plain, PATH: [...new Set([...inFront, ...login, ...own])].join(delimiter) };
}

/**
 * Removes the secrets from this process's environment, and returns the environment as it was. Electron starts
 * programs itself, such as the browser, and cannot be given another environment for them.
 */
export function takeSecretsFromProcess(): NodeJS.ProcessEnv {
  const whole = { ...process.env };
  for (const name of Object.keys(whole).filter(isSecret)) Reflect.deleteProperty(process.env, name);
  return whole;
}
