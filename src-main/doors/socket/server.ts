import { once } from 'node:events';
import { chmodSync, mkdirSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Surface } from '../../../src-shared/bridge';
import { AppError, messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import type { App } from '../../app';
import { checkJsonNesting } from '../../../src-shared/text/nesting';
import { boardFailure, boardRoutes } from './board-routes';
import { connectToApp } from './connect';
import { isPrivateFolder, socketPlace } from './path';
import { proofRoute } from './pipe-proof';
import { failure, routes, type Answer, type Route } from './routes';

/** How long a stalled client may hold up quitting. */
const CLOSE_GRACE_MS = 3000;

export interface SocketOptions {
  home: string;
  show: (surface: Surface) => unknown;
  /** The routes of other doors that are reached through the socket. */
  moreRoutes?: Route[];
}

async function readBody(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The excess is read and dropped: a client that is cut off while sending never sees the refusal.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LIMITS.socketBytes) chunks.push(chunk);
  }
  if (size > LIMITS.socketBytes) {
    throw new AppError('bad-input', `The request is over the limit of ${LIMITS.socketBytes / 2 ** 20} MB.`);
  }
  const text = Buffer.concat(chunks).toString();
  checkJsonNesting('The request', text);
  try {
    return size === 0 ? {} : JSON.parse(text);
  } catch {
    throw new AppError('bad-input', 'The request body is not JSON.');
  }
}

async function answer(table: Route[], request: IncomingMessage): Promise<Answer> {
  const body = await readBody(request);
  const { pathname, searchParams: query } = new URL(request.url ?? '/', 'http://tend');
  for (const route of table) {
    const match = route.method === request.method && route.path.exec(pathname);
    if (match) return route.answer({ params: match.slice(1), query, body });
  }
  throw new AppError('not-found', `There is no route ${request.method} ${pathname}.`);
}

async function respond(response: ServerResponse, found: Answer): Promise<void> {
  const type = 'body' in found ? 'application/json' : 'application/x-ndjson';
  response.writeHead(found.status, { 'content-type': type, connection: 'close' });
  if ('body' in found) return void response.end(JSON.stringify(found.body));
  await found.stream((value) => response.write(`${JSON.stringify(value)}\n`));
  response.end();
}

/** Gives the path to listen on, cleared of a socket that a crash left behind. */
async function claimPath(home: string): Promise<string> {
  const { path, fallbackFolder } = socketPlace(home);
  if (fallbackFolder) {
    mkdirSync(fallbackFolder, { recursive: true, mode: 0o700 });
    if (!isPrivateFolder(fallbackFolder)) throw new Error(`${fallbackFolder} is not private to this user.`);
  }
  const other = await connectToApp(home);
  other?.destroy();
  if (other) throw new Error('Another Tend is already running on this data folder.');
  if (process.platform !== 'win32') rmSync(path, { force: true });
  return path;
}

/** Serves HTTP on a socket that only the user can open. Close it before the app. */
export async function serveSocket(app: App, { home, show, moreRoutes = [] }: SocketOptions) {
  const table = [...moreRoutes, ...routes(app, show), ...boardRoutes(app)];
  const server = createServer((request, response) => {
    void answer(table, request)
      .catch(request.url?.startsWith('/api/') ? boardFailure : failure)
      .then((found) => respond(response, found))
      .catch(() => response.destroy());
  });
  try {
    const path = await claimPath(home);
    await once(server.listen(path), 'listening');
    if (process.platform === 'win32') table.push(proofRoute(home));
    else chmodSync(path, 0o600);
  } catch (cause) {
    server.close();
    throw new AppError('unavailable', `Cannot open Tend’s socket. ${messageOf(cause)}`, { cause });
  }
  return {
    /** Requests under way get their answers first. */
    async close(): Promise<void> {
      const timer = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timer);
    },
  };
}
