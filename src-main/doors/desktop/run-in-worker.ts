import { Worker } from 'node:worker_threads';
import type { Reply } from '../../../src-shared/bridge';
import { AppError } from '../../../src-shared/errors';
import type { Aside, CoreEvent } from '../../core/core';
import { builtFile } from './support/app-files';

/** A thread for each heavy command. It ends with the command, which gives its memory back. */
export const asideFor =
  (home: string): Aside =>
  (call, emit) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(builtFile('main', 'worker.cjs'), {
        workerData: { home, ...call },
        execArgv: [],
      });
      worker.on('message', (message: CoreEvent | Reply) => {
        if ('type' in message) emit(message);
        else if (message.ok) resolve(message.value);
        else reject(new AppError(message.error.code, message.error.message));
      });
      let cause: unknown;
      worker.on('error', (error: unknown) => (cause = error));
      worker.on('exit', () =>
        reject(
          new AppError('failed', 'This stopped before it had finished, perhaps for lack of memory.', {
            cause,
          }),
        ),
      );
    });
