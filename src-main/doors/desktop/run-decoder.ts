import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { NotText, type Decoded, type Decoder } from '../../platform/text-file';

export type DecoderReply = Decoded | { notText: string };

const IDLE_MS = 5000;

/**
 * Decodes files on a thread that runs `file` and ends when it is idle. The library takes over 100 ms to load, and then
 * holds 27 MB of tables for good.
 */
export function threadDecoder(file: string): Decoder {
  const oneAtATime = pLimit(1);
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  function stop() {
    void worker?.terminate();
    worker = undefined;
  }
  return (bytes) =>
    oneAtATime(async () => {
      clearTimeout(idleTimer);
      worker ??= new Worker(file, { execArgv: [] }).on('error', stop);
      worker.postMessage(bytes);
      const [reply] = (await once(worker, 'message')) as [DecoderReply];
      idleTimer = setTimeout(stop, IDLE_MS);
      if ('notText' in reply) throw new NotText(reply.notText);
      return reply;
    });
}
