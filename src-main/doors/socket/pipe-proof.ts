// On Windows any user can claim a pipe's name while Tend is not running. So before a command is sent, the
// pipe's server must show that it knows a key that the app left in the user's own data folder.
import { createHmac, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Route } from './routes';

const ANSWER_MS = 5000;

const keyFile = (home: string) => join(home, 'pipe.key');
const proofOf = (key: string, challenge: string) => createHmac('sha256', key).update(challenge).digest('hex');

/** Saves a new key, and gives the route that proves knowledge of it. Call it once the pipe is Tend's. */
export function proofRoute(home: string): Route {
  const key = randomUUID();
  writeFileSync(keyFile(home), key, { mode: 0o600 });
  return {
    method: 'GET',
    path: /^\/proof\/([\w-]+)$/,
    answer: ({ params: [challenge = ''] }) => Promise.resolve({ status: 200, body: proofOf(key, challenge) }),
  };
}

/** While the app holds the pipe nobody else can serve it, so the proof also covers the next connection. */
export async function isServedByTend(socketPath: string, home: string): Promise<boolean> {
  const challenge = randomUUID();
  try {
    const key = readFileSync(keyFile(home), 'utf8');
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = { socketPath, path: `/proof/${challenge}`, signal: AbortSignal.timeout(ANSWER_MS) };
      request(options, resolve).on('error', reject).end();
    });
    return (await json(response)) === proofOf(key, challenge);
  } catch {
    return false;
  }
}
