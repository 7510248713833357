import { request } from 'node:http';
import type { Socket } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Reply } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { connectToApp, STOPPED_BEFORE_ANSWER } from './connect';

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
    throw new AppError('unavailable', STOPPED_BEFORE_ANSWER, { cause });
  } finally {
    socket.destroy();
  }
  if (!reply.ok) throw new AppError(reply.error.code, reply.error.message);
  return reply;
}
