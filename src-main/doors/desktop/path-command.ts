// The small script that makes the packaged app's command line `tend` in a shell.
import { chmodSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import type { CommandOnPath } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { SCRIPT_MARK, scriptFor, type Program } from '../../platform/command-line-program';
import { causeOf } from '../../platform/system-errors';

const LONGEST_SCRIPT = 16_384;

/** A folder of the user's own, so no password is needed. Windows has this one on the PATH from the start. */
export function commandFile(env: NodeJS.ProcessEnv): string {
  return process.platform === 'win32'
    ? join(env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'Microsoft', 'WindowsApps', 'tend.cmd')
    : join(homedir(), '.local', 'bin', 'tend');
}

/** Tend's script; null when nothing is there, and false when something else is. */
function readScript(file: string): string | null | false {
  try {
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (!found) return null;
    const text = found.isFile() && found.size <= LONGEST_SCRIPT ? readFileSync(file, 'utf8') : '';
    return text.includes(SCRIPT_MARK) && text;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? null : false;
  }
}

export function describeCommand(file: string, program: Program, env: NodeJS.ProcessEnv): CommandOnPath {
  const script = readScript(file);
  const folder = dirname(file);
  const isListed = env.PATH?.split(delimiter).some((entry) => entry && relative(entry, folder) === '');
  return {
    file,
    state: !script ? 'absent' : script === scriptFor(program) ? 'installed' : 'outdated',
    folderToAdd: isListed ? null : folder,
  };
}

export function writeCommand(file: string, program: Program): void {
  if (readScript(file) === false) {
    throw new AppError(
      'conflict',
      `${file} is there already, and Tend did not write it. Move it away first.`,
    );
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, scriptFor(program));
    chmodSync(file, 0o755);
  } catch (cause) {
    throw new AppError('failed', `Tend could not write ${file}, because ${causeOf(cause)}.`, { cause });
  }
}

export function removeCommand(file: string): void {
  if (readScript(file)) rmSync(file);
}
