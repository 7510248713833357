// The other end of run-in-worker.ts: one command, in a core of its own on the same store.
import { once } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import pLimit from 'p-limit';
import { toErrorBody } from '../../../src-shared/errors';
import { setDateLocale } from '../../../src-shared/time/date-words';
import { openApp } from '../../app';
import type { WorkerCall, WriteGate } from '../../kernel/core/core';
import type { WorkerMessage } from './run-in-worker';

const { home, locale, closingPort, name, input, actor } = workerData as WorkerCall & {
  home: string;
  locale: string;
  /** Gets a message when Tend begins to quit. */
  closingPort: MessagePort;
};
setDateLocale(locale);
const port = parentPort as MessagePort;
const send = (message: WorkerMessage) => port.postMessage(message);
const oneAtATime = pLimit(1);

/** The main thread's write gate, asked for by message. */
const gate: WriteGate = (write) =>
  oneAtATime(async () => {
    send({ gate: 'enter' });
    await once(port, 'message');
    try {
      return await write();
    } finally {
      send({ gate: 'leave' });
    }
  });

async function runCommand(): Promise<unknown> {
  const app = await openApp({ home, gate });
  app.onEvent((event) => send({ event }));
  closingPort.once('message', () => app.beginClosing());
  try {
    return await app.call(name, input as never, actor);
  } finally {
    closingPort.close();
    await app.close();
  }
}

runCommand().then(
  (value) => send({ reply: { ok: true, value } }),
  (error: unknown) => send({ reply: { ok: false, error: toErrorBody(error) } }),
);
