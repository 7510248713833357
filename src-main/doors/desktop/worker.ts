// The other end of aside.ts: one command, in a core of its own on the same store.
import { parentPort, workerData } from 'node:worker_threads';
import type { Reply } from '../../../src-shared/bridge';
import { toErrorBody } from '../../../src-shared/errors';
import { openApp } from '../../app';
import type { Aside } from '../../core/core';

const { home, name, input, actor } = workerData as Parameters<Aside>[0] & { home: string };

async function work(): Promise<unknown> {
  const app = await openApp({ home });
  app.onEvent((event) => parentPort?.postMessage(event));
  try {
    return await app.call(name, input as never, actor);
  } finally {
    await app.close();
  }
}

void work()
  .then(
    (value): Reply => ({ ok: true, value }),
    (error: unknown): Reply => ({ ok: false, error: toErrorBody(error) }),
  )
  .then((reply) => parentPort?.postMessage(reply));
