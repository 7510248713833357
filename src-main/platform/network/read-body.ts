import { LIMITS } from '../../../src-shared/limits';
import { NetworkFailure } from './failure';

/**
 * Reads an answer's body, and stops the download with `tooLarge` as soon as it is over `most` bytes. Blobs are
 * joined, and handed to a worker, without the copy that would hold up the main thread.
 */
export async function readAtMost({ body }: Response, most: number, tooLarge: () => Error) {
  const chunks: Blob[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
    if ((size += chunk.length) > most) throw tooLarge();
    chunks.push(new Blob([chunk]));
  }
  return new Blob(chunks);
}

/** The answer with its body already read, for a library that would read one of any size. */
export async function withinLimit(response: Response, most: number = LIMITS.answerBytes): Promise<Response> {
  const tooLarge = () => new NetworkFailure(`The server’s answer is over the limit of ${most / 2 ** 20} MB.`);
  const body = await readAtMost(response, most, tooLarge);
  return new Response(body.size > 0 ? await body.arrayBuffer() : null, response);
}
