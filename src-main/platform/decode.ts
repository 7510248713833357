import { isUtf8 } from 'node:buffer';

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark it shows in ASCII characters, which have a zero byte on one side.
  const start = bytes.subarray(0, 2000);
  const zeros = (side: number) => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= start.length / 8) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Line by line, because an old editor may have added one line to a file that is otherwise UTF-8. */
function decodeMixed(bytes: Buffer): string {
  const windows = new TextDecoder('windows-1252');
  const lines = bytes.toString('latin1').split('\n');
  return lines
    .map((line) => {
      const raw = Buffer.from(line, 'latin1');
      // Some Node versions decode this as Latin-1 unless it streams, which loses € and curly quotes.
      return isUtf8(raw) ? raw.toString() : windows.decode(raw, { stream: true });
    })
    .join('\n');
}

/** A file's text without a byte-order mark and with `\n` line ends. Null when it is not text. */
export function decodeText(bytes: Buffer): string | null {
  const order = utf16Order(bytes);
  const text = order
    ? new TextDecoder(order).decode(bytes)
    : isUtf8(bytes)
      ? bytes.toString()
      : decodeMixed(bytes);
  return text.includes('\0') ? null : text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
