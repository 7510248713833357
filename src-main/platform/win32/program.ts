// How Windows starts a program by its name. Many editors are on the PATH only as a batch file, such as code.cmd.
import { lstatSync } from 'node:fs';
import { extname, isAbsolute, join } from 'node:path';
import { AppError } from '../../../src-shared/errors';

export interface Invocation {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  windowsVerbatimArguments?: boolean;
}

const EXTENSIONS = ['.com', '.exe', '.bat', '.cmd'];

/** A copy of the environment no longer ignores case, and Windows spells PATH as Path. */
const variable = (env: NodeJS.ProcessEnv, name: string) =>
  Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1];

/** Windows itself would look in the child's folder first, where a pull request could have put a program. */
function findProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const folders = (variable(env, 'PATH') ?? '').replaceAll('"', '').split(';').filter(isAbsolute);
  const paths = isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name));
  const endings = EXTENSIONS.includes(extname(name).toLowerCase()) ? [''] : EXTENSIONS;
  // A Store app's program, such as wt.exe, is a link that cannot be followed.
  return paths
    .flatMap((path) => endings.map((ending) => path + ending))
    .find((path) => lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false);
}

/** Between quotes, cmd.exe gives no symbol a meaning. A word that could end its quotes is refused. */
function quote(word: string): string {
  if (/["\r\n]/.test(word))
    throw new AppError('bad-input', 'A .cmd or .bat file cannot be given a double quote or a line break.');
  // The program that finally reads the word would take a last backslash as escaping the quote.
  return `"${word.replace(/\\+$/, '$&$&')}"`;
}

/**
 * Only cmd.exe can run a batch file. It gets a fixed command, and the quoted words reach it in a variable, whose
 * value it does not expand again. So even a “%” in a path stays text.
 */
export function windowsInvocation(name: string, args: string[], env: NodeJS.ProcessEnv): Invocation {
  const program = findProgram(name, env);
  if (!program) throw new AppError('unavailable', `${name} is not installed, or not on the PATH.`);
  if (!/\.(?:bat|cmd)$/i.test(program)) return { command: program, args, env };
  return {
    command: variable(env, 'COMSPEC') ?? 'C:\\Windows\\System32\\cmd.exe',
    args: ['/d', '/v:off', '/s', '/c', '"%TEND_LAUNCH%"'],
    env: {
      ...env,
      TEND_LAUNCH: [program, ...args].map(quote).join(' '),
      // The programs that the batch file names are not looked for in its folder either.
      NoDefaultCurrentDirectoryInExePath: '1',
    },
    windowsVerbatimArguments: true,
  };
}
