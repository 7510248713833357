import { createInterface } from 'node:readline/promises';

/** Reads a line from the terminal without showing it. Ctrl+C and Ctrl+D give an empty one. */
export function askSecret(question: string): Promise<string> {
  // A terminal interface turns the echo off, and with no output it shows nothing itself.
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(question);
  return new Promise<string>((resolve) =>
    lines.once('line', resolve).once('close', () => resolve('')),
  ).finally(() => {
    lines.close();
    process.stderr.write('\n');
  });
}
