import { LIMITS } from '../../../src-shared/limits';
import { NetworkFailure } from './failure';

/** Reads an answer's body, and stops the download with `tooLarge` as soon as it is over `most` bytes. */
export async function readAtMost({ body }: Response, most: number, tooLarge: () => Error) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The answer with its body already read, for a library that would read one of any size. */
export async function withinLimit(response: Response, most: number = LIMITS.answerBytes): Promise<Response> {
  const tooLarge = () => new NetworkFailure(`The server’s answer is over the limit of ${most / 2 ** 20} MB.`);
  const body = await readAtMost(response, most, tooLarge);
  return new Response(body.length > 0 ? body : null, response);
}
