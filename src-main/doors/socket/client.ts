import { request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Reply } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { isPrivateFolder, socketPlace } from './path';

/** Null when the app does not listen there. */
export async function connectToApp(home: string): Promise<Socket | null> {
  const { path, fallbackFolder } = socketPlace(home);
  if (fallbackFolder && !isPrivateFolder(fallbackFolder)) return null;
  if (process.platform === 'win32' && !(await (await import('./pipe-proof')).isServedByTend(path, home)))
    return null;
  return new Promise((resolve) => {
    const socket = connect(path, () => resolve(socket));
    socket.once('error', () => resolve(null));
  });
}

function exchange(socket: Socket, path: string, body: unknown): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json' };
    request({ createConnection: () => socket, method: 'POST', path, headers }, (response) =>
      resolve(json(response) as Promise<Reply>),
    )
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/**
 * Asks the running app. Null means that it is not running and nothing was sent, so the caller may do the
 * work itself. Any later failure throws, because the app may have acted and a retry could act twice.
 */
export async function askApp(home: string, path: string, body: unknown): Promise<{ value: unknown } | null> {
  const socket = await connectToApp(home);
  if (!socket) return null;
  let reply: Reply;
  try {
    reply = await exchange(socket, path, body);
  } catch (cause) {
    throw new AppError(
      'unavailable',
      'Tend stopped before it answered. Check whether the change was made before you try again.',
      { cause },
    );
  } finally {
    socket.destroy();
  }
  if (!reply.ok) throw new AppError(reply.error.code, reply.error.message);
  return reply;
}
