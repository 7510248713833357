// Two questions for the X server that Electron cannot answer: whether a tray exists, which it announces
// only by owning a selection, and where the pointer is.
import { on } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Point } from '../support/placement';

const COOKIE_KIND = 'MIT-MAGIC-COOKIE-1';
const LITTLE_ENDIAN = 0x6c;
const INTERN_ATOM = 16;
const GET_SELECTION_OWNER = 23;
const QUERY_POINTER = 38;
const REPLY_BYTES = 32;

const words = (...values: number[]) => Buffer.from(values.flatMap((value) => [value & 0xff, value >> 8]));
const padded = (data: Buffer) => Buffer.concat([data], Math.ceil(data.length / 4) * 4);

/** Each entry of an Xauthority file is a family, then four counted fields. */
function cookieFor(authority: Buffer, display: string): Buffer | null {
  let offset = 0;
  const field = () => {
    const start = offset + 2;
    offset = start + authority.readUInt16BE(offset);
    return authority.subarray(start, offset);
  };
  while (offset < authority.length) {
    offset += 2;
    const [, number, kind, cookie] = [field(), field().toString(), field().toString(), field()];
    if (kind === COOKIE_KIND && (number === display || number === '')) return cookie;
  }
  return null;
}

async function greeting(display: string): Promise<Buffer> {
  const authority = await readFile(process.env.XAUTHORITY ?? join(homedir(), '.Xauthority')).catch(
    () => null,
  );
  const cookie = (authority && cookieFor(authority, display)) ?? Buffer.alloc(0);
  const kind = Buffer.from(cookie.length > 0 ? COOKIE_KIND : '');
  return Buffer.concat([
    words(LITTLE_ENDIAN, 11, 0, kind.length, cookie.length, 0),
    padded(kind),
    padded(cookie),
  ]);
}

type Request = (opcode: number, body: Buffer) => Promise<Buffer>;
type Question<Answer> = (request: Request, rootWindow: Buffer) => Promise<Answer>;

/** The first screen follows the vendor's name and the list of pixel formats, and starts with its root window. */
function rootWindowIn(setup: Buffer): Buffer {
  const start = 32 + Math.ceil(setup.readUInt16LE(16) / 4) * 4 + setup.readUInt8(21) * 8;
  return setup.subarray(start, start + 4);
}

async function converse<Answer>(display: string, question: Question<Answer>): Promise<Answer> {
  const hello = await greeting(display);
  const socket = connect(`/tmp/.X11-unix/X${display}`);
  const chunks = on(socket, 'data', { close: ['close'], signal: AbortSignal.timeout(5000) });
  let received = Buffer.alloc(0);

  async function read(length: number): Promise<Buffer> {
    while (received.length < length) {
      const next = await chunks.next();
      if (next.done) throw new Error('The X server hung up.');
      received = Buffer.concat([received, ...(next.value as Buffer[])]);
    }
    const bytes = received.subarray(0, length);
    received = received.subarray(length);
    return bytes;
  }

  async function request(opcode: number, body: Buffer): Promise<Buffer> {
    socket.write(Buffer.concat([words(opcode, 1 + body.length / 4), body]));
    const reply = await read(REPLY_BYTES);
    if (reply[0] !== 1) throw new Error('The X server refused a request.');
    return reply;
  }

  try {
    socket.write(hello);
    const header = await read(8);
    if (header[0] !== 1) throw new Error('The X server refused the connection.');
    return await question(request, rootWindowIn(await read(header.readUInt16LE(6) * 4)));
  } finally {
    socket.destroy();
    await chunks.return?.();
  }
}

/** Null when there is no local X server to ask. */
async function ask<Answer>(question: Question<Answer>): Promise<Answer | null> {
  const display = /^:(\d+)/.exec(process.env.DISPLAY ?? '')?.[1];
  return display === undefined ? null : converse(display, question).catch(() => null);
}

export function x11SelectionHasOwner(selection: string): Promise<boolean | null> {
  return ask(async (request) => {
    const name = Buffer.from(selection);
    const atom = await request(INTERN_ATOM, Buffer.concat([words(name.length, 0), padded(name)]));
    const owner = await request(GET_SELECTION_OWNER, atom.subarray(8, 12));
    return owner.readUInt32LE(8) !== 0;
  });
}

/** In physical pixels. */
export function x11Pointer(): Promise<Point | null> {
  return ask(async (request, rootWindow) => {
    const reply = await request(QUERY_POINTER, rootWindow);
    return { x: reply.readInt16LE(16), y: reply.readInt16LE(18) };
  });
}
