// The other end of run-in-worker.ts: one command, in a core of its own on the same store.
import { once } from 'node:events';
import { MessageChannel, parentPort, workerData, type MessagePort } from 'node:worker_threads';
import pLimit from 'p-limit';
import { AppError, toErrorBody } from '../../../src-shared/errors';
import { setDateLocale } from '../../../src-shared/time/date-words';
import { openApp } from '../../app';
import type { WorkerCall, WriteGate } from '../../kernel/core/core';
import { setSystemProxy } from '../../platform/network/proxy';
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

setSystemProxy(async (proxyFor) => {
  const { port1, port2: answerPort } = new MessageChannel();
  port.postMessage({ proxyFor, answerPort } satisfies WorkerMessage, [answerPort]);
  const [answer] = (await once(port1, 'message')) as [string | null];
  port1.close();
  if (answer === null) throw new AppError('unavailable', 'The system’s proxy settings could not be read.');
  return answer;
});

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
  const app = await openApp({ home, gate, isWorker: true });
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
