// This process's own input and output. Node makes each stream when it is first used, which takes time.
import { isatty } from 'node:tty';
import type { Stream, Terminals } from './protocol';

export const terminals = (): Terminals => ({
  stdout: isatty(1) ? process.stdout.columns : null,
  stderr: isatty(2) ? process.stderr.columns : null,
});

export const readInput = (): Promise<string> =>
  import('node:stream/consumers').then(({ text }) => text(process.stdin));

// Nothing else calls exit(), which would cut off output that a slow pipe has not taken yet.
function stopWriting(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') process.exit();
  write('stderr', `tend: Cannot write the output. ${error.message}\n`);
  process.exit(1);
}

const guarded = new Set<Stream>();

export function guard(stream: Stream): void {
  if (!guarded.has(stream)) process[stream].on('error', stream === 'stdout' ? stopWriting : () => {});
  guarded.add(stream);
}

export function write(stream: Stream, text: string): void {
  guard(stream);
  process[stream].write(text);
}
