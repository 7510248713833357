import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';

/** A failure whose message is all that the user needs. */
export class SetupError extends Error {}

/** Set-up talks on standard error, so that a command's own output stays parseable. */
export function say(message) {
  process.stderr.write(`tend: ${message}\n`);
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a command on our streams, passes signals on to it, and gives its exit code as a shell would. */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: 'inherit', ...options });
    const pass = (signal) => child.kill(signal);
    for (const signal of SIGNALS) process.on(signal, pass);
    child.once('error', (error) => reject(new SetupError(`Could not run ${command}: ${error.message}`)));
    child.once('close', (code, signal) => {
      for (const name of SIGNALS) process.off(name, pass);
      resolve(code ?? 128 + constants.signals[signal]);
    });
  });
}

/** Runs a set-up step. It never reads standard input, which may be meant for the command that follows. */
export function step(command, args, options = {}) {
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

export function capture(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 64 * 1024 * 1024,
    ...options,
  });
  return { ok: status === 0, stdout: stdout ?? '', stderr: stderr ?? '' };
}

export const hasProgram = (name) => capture('/bin/sh', ['-c', 'command -v "$0"', name]).ok;

/** A script's top level: its result is the exit code, and a set-up failure is one plain message. */
export async function main(script) {
  try {
    process.exitCode = (await script()) ?? 0;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
