// The small script that makes the packaged app's command line `tend` in a shell.
import { chmodSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import type { CommandOnPath } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { causeOf } from '../../platform/system-errors';

export interface Program {
  command: string;
  args: string[];
}

/** Only a file with this line is ever replaced or removed. */
const MARK = 'Written by Tend, from Settings.';
const LONGEST_SCRIPT = 16_384;

/** A folder of the user's own, so no password is needed. Windows has this one on the PATH from the start. */
export function commandFile(env: NodeJS.ProcessEnv): string {
  return process.platform === 'win32'
    ? join(env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local'), 'Microsoft', 'WindowsApps', 'tend.cmd')
    : join(homedir(), '.local', 'bin', 'tend');
}

function shellScript(words: string[]): string {
  const line = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
  const certificates = 'export TEND_EXTRA_CA_CERTS="${TEND_EXTRA_CA_CERTS:-$NODE_EXTRA_CA_CERTS}"';
  return `#!/bin/sh\n# ${MARK}\n${certificates}\nELECTRON_RUN_AS_NODE=1 exec ${line} "$@"\n`;
}

function batchScript(words: string[]): string {
  const { LOCALAPPDATA } = process.env;
  // cmd does not read UTF-8, so the folder that holds the user's name is left to a variable.
  const quote = (word: string) =>
    LOCALAPPDATA && word.startsWith(LOCALAPPDATA)
      ? `"%LOCALAPPDATA%${word.slice(LOCALAPPDATA.length).replaceAll('%', '%%')}"`
      : `"${word.replaceAll('%', '%%')}"`;
  const line = `${words.map(quote).join(' ')} %*`;
  const certificates = 'if not defined TEND_EXTRA_CA_CERTS set "TEND_EXTRA_CA_CERTS=%NODE_EXTRA_CA_CERTS%"';
  return ['@echo off', `rem ${MARK}`, 'setlocal', certificates, 'set ELECTRON_RUN_AS_NODE=1', line, ''].join(
    '\r\n',
  );
}

/** Both scripts copy NODE_EXTRA_CA_CERTS to another name, because the packaged Electron deletes it. */
const scriptFor = ({ command, args }: Program): string =>
  (process.platform === 'win32' ? batchScript : shellScript)([command, ...args]);

/** Tend's script; null when nothing is there, and false when something else is. */
function readScript(file: string): string | null | false {
  try {
    const found = lstatSync(file, { throwIfNoEntry: false });
    if (!found) return null;
    const text = found.isFile() && found.size <= LONGEST_SCRIPT ? readFileSync(file, 'utf8') : '';
    return text.includes(MARK) && text;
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
