// The other end of run-decoder.ts.
import { parentPort } from 'node:worker_threads';
import { decode, NotText } from '../../platform/text-file';
import type { DecoderReply } from './run-decoder';

async function replyTo(bytes: Uint8Array): Promise<DecoderReply> {
  try {
    return await decode(Buffer.from(bytes));
  } catch (error) {
    if (error instanceof NotText) return { notText: error.message };
    throw error;
  }
}

parentPort?.on(
  'message',
  (bytes: Uint8Array) => void replyTo(bytes).then((reply) => parentPort?.postMessage(reply)),
);
