import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { AppError } from '../../../../src-shared/errors';
import { appImageFile } from '../../../platform/app-image';
import { commandLineProgram } from '../../../platform/command-line-program';
import { connectToApp } from '../../socket/connect';

const START_LIMIT_MS = 30_000;
const POLL_MS = 50;

function spawnApp(env: NodeJS.ProcessEnv, switches: string[], options: SpawnOptions) {
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    throw new AppError(
      'unavailable',
      'There is no display to show Tend on. Run this in a desktop session; the other commands need none.',
    );
  }
  // This process is Electron acting as Node. Without the variable, the same binary is the app.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...appEnv } = env;
  // The bundle lies in dist/main.
  const root = resolve(__dirname, '..', '..');
  // A packaged binary needs no path to the app.
  const app = root.endsWith('.asar') ? [] : [root];
  // Chromium refuses to start its sandbox as root. Everyone else keeps it.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const program = appImageFile(env) ?? process.execPath;
  return spawn(program, [...app, ...sandbox, ...switches], { ...options, env: appEnv });
}

/** Runs the app until it quits, and gives its exit code as a shell would. */
export async function runApp(env: NodeJS.ProcessEnv, switches: string[]): Promise<number> {
  const app = spawnApp(env, switches, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => app.kill(signal));
  const [code, signal] = (await once(app, 'exit')) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

/** Runs a `tend` command in a process that outlives this one and prints nothing. */
export function runDetached(env: NodeJS.ProcessEnv, words: string[]): void {
  const { command, args } = commandLineProgram(resolve(__dirname, 'cli.cjs'), env);
  spawn(command, [...args, ...words], { env, stdio: 'ignore', detached: true, windowsHide: true })
    // If it cannot start, the work stays due and a later command takes it up.
    .on('error', () => {})
    .unref();
}

/** Starts the app to outlive this process, and waits until its socket answers. */
export async function startApp(env: NodeJS.ProcessEnv, home: string, switches: string[]): Promise<void> {
  const app = spawnApp(env, switches, { stdio: 'ignore', detached: true });
  await once(app, 'spawn');
  app.unref();
  // A clean exit is no failure: it handed over to another instance that was starting at the same time.
  const crashed = () => app.signalCode !== null || (app.exitCode ?? 0) !== 0;
  for (const end = performance.now() + START_LIMIT_MS; performance.now() < end && !crashed();) {
    const socket = await connectToApp(home);
    if (socket) return void socket.destroy();
    await pause(POLL_MS);
  }
  throw new AppError('unavailable', 'Tend did not start. Run `tend app` to see why.');
}
