import { relative } from 'node:path';
import { appImageFile } from './app-image';

export interface Program {
  command: string;
  args: string[];
}

/** Only a file with this line is ever replaced or removed. */
export const SCRIPT_MARK = 'Written by Tend, from Settings.';

/** What runs the command line's bundle `cli`, given ELECTRON_RUN_AS_NODE. It can outlive this process. */
export function commandLineProgram(cli: string, env: NodeJS.ProcessEnv): Program {
  const appImage = appImageFile(env);
  if (!appImage) return { command: process.execPath, args: [cli] };
  // The mount differs at each run, so the script is found from the binary.
  const script = `require(require('path').join(process.execPath, '${relative(process.execPath, cli)}'))`;
  // An AppImage may put --no-sandbox first, where Node refuses it, unless it is there already.
  // Here it only takes the place of the script's name in argv.
  return { command: appImage, args: ['-e', script, '--', '--no-sandbox'] };
}

export const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

function shellScript(words: string[]): string {
  const line = words.map(shellWord).join(' ');
  const certificates = 'export TEND_EXTRA_CA_CERTS="${TEND_EXTRA_CA_CERTS:-$NODE_EXTRA_CA_CERTS}"';
  return `#!/bin/sh\n# ${SCRIPT_MARK}\n${certificates}\nELECTRON_RUN_AS_NODE=1 exec ${line} "$@"\n`;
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
  return [
    '@echo off',
    `rem ${SCRIPT_MARK}`,
    'setlocal',
    certificates,
    'set ELECTRON_RUN_AS_NODE=1',
    line,
    '',
  ].join('\r\n');
}

/** Both scripts copy NODE_EXTRA_CA_CERTS to another name, because the packaged Electron deletes it. */
export const scriptFor = ({ command, args }: Program): string =>
  (process.platform === 'win32' ? batchScript : shellScript)([command, ...args]);
