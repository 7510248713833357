import { readFile, stat } from 'node:fs/promises';
import { AppError } from '../../src-shared/errors';
import { LIMITS } from '../../src-shared/limits';
import { explainReadError } from './system-errors';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** Some bytes cannot be read as text. The message completes a sentence that starts with the file's name. */
export class NotText extends Error {}

export interface Decoded {
  /** The text exactly as it was saved, with its byte-order mark and its line ends. */
  saved: string;
  encoding: string;
}

export type Decoder = (bytes: Buffer) => Promise<Decoded>;

let decoder: Decoder = decodeHere;

/** The app passes in a decoder that leaves its main thread free. */
export function setDecoder(other: Decoder): void {
  decoder = other;
}

export const decode: Decoder = (bytes) => decoder(bytes);

async function decodeHere(bytes: Buffer): Promise<Decoded> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  // By default only the start of a file is looked at, and its first accent may come later than that.
  const found = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIMITS.fileBytes });
  // The byte order of UTF-16 is left to iconv-lite, because jschardet gets it wrong for Markdown tables.
  // It names no encoding for a note that starts like a binary file, such as “BMW…”.
  const encoding = found.encoding?.replace(/-[lb]e$/, '') ?? 'utf-8';
  const saved = iconv.decode(bytes, encoding, { stripBOM: false });
  if (saved.includes('\0')) throw new NotText('is not a text file');
  // The decoder puts U+FFFD in the place of what it cannot read, and that character would be lost.
  const unread = saved.indexOf('\uFFFD');
  if (unread >= 0 && !iconv.encode(saved, encoding, { addBOM: false }).equals(bytes)) {
    const line = saved.slice(0, unread).split('\n').length;
    throw new NotText(`has a character on line ${line} that is not valid ${encoding.toUpperCase()}`);
  }
  return { saved, encoding };
}

/** Drops the byte-order mark and makes every line end `\n`. */
export const normaliseText = (saved: string): string => saved.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');

/** Turns a file's bytes into normalised text. An error calls the file `name`. */
export async function textOfFile(name: string, bytes: Buffer): Promise<string> {
  try {
    return normaliseText((await decode(bytes)).saved);
  } catch (cause) {
    throw cause instanceof NotText
      ? new AppError('bad-input', `${name} ${cause.message}.`, { cause })
      : cause;
  }
}

/** Reads an ordinary file that is within the size limit. */
export async function readBytes(path: string): Promise<Buffer> {
  const found = await explainReadError(path, stat(path));
  if (!found.isFile()) throw new AppError('bad-input', `${path} is not an ordinary file.`);
  if (found.size > LIMITS.fileBytes) {
    throw new AppError('bad-input', `${path} is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  return explainReadError(path, readFile(path));
}

export const readTextFile = async (path: string): Promise<string> => textOfFile(path, await readBytes(path));
