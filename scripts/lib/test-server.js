// What the real servers of the tests have in common: each runs on loopback, from a scratch folder of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { capture, SetupError } from './processes.js';
import { isRoot, readText } from './project.js';

const START_MS = 30_000;

/** Mail servers refuse to run as root. */
export function systemUser() {
  const id = (flag) => capture('id', isRoot ? [flag, 'nobody'] : [flag]).stdout.trim();
  return { name: id('-un'), group: id('-gn'), uid: Number(id('-u')), gid: Number(id('-g')) };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** The value of LD_LIBRARY_PATH for programs that are unpacked in `folder`. */
export function libraryPath(folder, ...more) {
  const triplet = `${capture('uname', ['-m']).stdout.trim()}-linux-gnu`;
  return [...more, 'usr/lib', `usr/lib/${triplet}`, `lib/${triplet}`]
    .map((path) => join(folder, path))
    .join(':');
}

async function answers(port, event) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, event, { signal: AbortSignal.timeout(1000) })
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}

/**
 * Starts `command` as `user`, and waits until `port` accepts a connection or, with `greets`, speaks first.
 * Gives the function that stops the server and removes its folder.
 */
export async function runServer({ command: [program, ...args], folder, env, user, port, greets, failure }) {
  const owner = isRoot && user && { uid: user.uid, gid: user.gid };
  if (owner) capture('chown', ['-R', `${owner.uid}:${owner.gid}`, folder]);
  const stdio = ['ignore', 'ignore', 'pipe'];
  const server = spawn(program, args, { cwd: folder, env, stdio, detached: true, ...owner });
  let complaints = '';
  server.stderr.on('data', (text) => (complaints += text));
  const exited = once(server, 'exit');
  const isRunning = () => server.exitCode === null && server.signalCode === null;

  async function stop() {
    if (isRunning()) process.kill(-server.pid, 'SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  const deadline = Date.now() + START_MS;
  while (!(await answers(port, greets ? 'data' : 'connect'))) {
    if (!isRunning() || Date.now() > deadline) {
      const log = readText(join(folder, 'log')) ?? '';
      await stop();
      throw new SetupError(`${failure}\n${complaints}${log}`);
    }
    await sleep(25);
  }
  return stop;
}
