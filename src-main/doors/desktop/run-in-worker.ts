import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { Reply } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import { dateLocale } from '../../../src-shared/time/date-words';
import type { CoreEvent, RunInWorker } from '../../kernel/core/core';
import { askSystemProxy } from '../../platform/network/proxy';

/** What worker.ts sends. After `enter` it waits for an answer, and then holds the write gate until `leave`. */
export type WorkerMessage =
  | { gate: 'enter' | 'leave' }
  | { event: CoreEvent }
  | { reply: Reply }
  /** Only the main thread can read the system's proxy settings. It answers on the port. */
  | { proxyFor: string; answerPort: MessagePort };

/** Gives each long command a thread that runs `file` and ends with the command, which frees its memory. */
export const workerRunner =
  (file: string): RunInWorker =>
  (call, core) =>
    new Promise((resolve, reject) => {
      const { port1: closingSender, port2: closingPort } = new MessageChannel();
      const tellOfClosing = () => closingSender.postMessage('closing');
      if (core.closing.aborted) tellOfClosing();
      core.closing.addEventListener('abort', tellOfClosing);
      const worker = new Worker(file, {
        workerData: { home: core.home, locale: dateLocale(), closingPort, ...call },
        transferList: [closingPort],
        env: core.env,
        execArgv: [],
      });
      let left = Promise.withResolvers<void>();
      worker.on('message', (message: WorkerMessage) => {
        if ('event' in message) return core.emit(message.event);
        if ('proxyFor' in message) {
          const { proxyFor, answerPort } = message;
          return void askSystemProxy(proxyFor)
            .catch(() => null)
            .then((answer) => answerPort.postMessage(answer));
        }
        if ('reply' in message) {
          const { reply } = message;
          return reply.ok
            ? resolve(reply.value)
            : reject(new AppError(reply.error.code, reply.error.message));
        }
        if (message.gate === 'leave') return left.resolve();
        const { promise } = (left = Promise.withResolvers());
        void core.gate(() => {
          worker.postMessage('entered');
          return promise;
        });
      });
      let cause: unknown;
      worker.on('error', (error: unknown) => (cause = error));
      worker.on('exit', () => {
        core.closing.removeEventListener('abort', tellOfClosing);
        left.resolve();
        reject(
          new AppError('failed', 'This stopped before it had finished, perhaps for lack of memory.', {
            cause,
          }),
        );
      });
    });
