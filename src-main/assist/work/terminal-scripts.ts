// Terminal.app and Windows Terminal cannot be handed a program's arguments or environment as they are. So they
// are handed a script that holds both as text.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Invocation } from '../../platform/win32/program';

/** A terminal has the user's own environment. It lacks only what Tend adds. */
const addedVariables = (env: NodeJS.ProcessEnv) =>
  Object.entries(env).flatMap(([name, value = '']) =>
    /^(?:TEND_\w+|PATH|NoDefaultCurrentDirectoryInExePath)$/i.test(name) ? [{ name, value }] : [],
  );

const shWord = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Writes a script that only the user can read and that deletes itself as it starts. Returns its path. */
export function writeShScript({ command, args, env }: Invocation, folder: string): string {
  const path = join(tmpdir(), `tend-${randomUUID()}.command`);
  const lines = [
    '#!/bin/sh',
    '/bin/rm -f -- "$0"',
    `cd -- ${shWord(folder)} || exit`,
    ...addedVariables(env).map(({ name, value }) => `export ${name}=${shWord(value)}`),
    `exec ${[command, ...args].map(shWord).join(' ')}`,
  ];
  writeFileSync(path, `${lines.join('\n')}\n`, { mode: 0o700, flag: 'wx' });
  return path;
}

/** PowerShell takes the curly single quotes for quotes too. */
const powerShellText = (text: string) => `'${text.replace(/['\u2018-\u201B]/g, '$&$&')}'`;

/** A Windows program splits its own command line, where backslashes are special only before a double quote. */
const windowsWord = (text: string) => `"${text.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`;

/**
 * The value for PowerShell's `-EncodedCommand`. Base64 has no “;”, at which Windows Terminal would start another
 * command, and no “%”. The command line is built here, because Windows PowerShell drops an argument's quotes.
 */
export function encodePowerShell(invocation: Invocation, folder: string): string {
  const { command, args, env, windowsVerbatimArguments } = invocation;
  const line = (windowsVerbatimArguments ? args : args.map(windowsWord)).join(' ');
  const lines = [
    `$ErrorActionPreference = 'Stop'`,
    ...addedVariables(env).map(({ name, value }) => `$env:${name} = ${powerShellText(value)}`),
    `$start = [Diagnostics.ProcessStartInfo]::new(${powerShellText(command)}, ${powerShellText(line)})`,
    `$start.WorkingDirectory = ${powerShellText(folder)}`,
    '$start.UseShellExecute = $false',
    '$program = [Diagnostics.Process]::Start($start)',
    '$program.WaitForExit()',
    'exit $program.ExitCode',
  ];
  return Buffer.from(lines.join('\n'), 'utf16le').toString('base64');
}
