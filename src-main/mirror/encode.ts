/** Text with `\n` line ends as bytes, with the byte-order mark and the line ends of the file that it replaces. */
export function encodeLike(text: string, old: Buffer | null): Buffer {
  if (!old) return Buffer.from(text);
  const order = { fffe: 'utf-16le', feff: 'utf-16be' }[old.toString('hex', 0, 2)];
  const before = new TextDecoder(order ?? 'utf-8', { ignoreBOM: true }).decode(old);
  const marked = before.startsWith('\uFEFF');
  const whole = (marked ? '\uFEFF' : '') + withEndsOf(text, marked ? before.slice(1) : before);
  if (!order) return Buffer.from(whole);
  const bytes = Buffer.from(whole, 'utf16le');
  return order === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Where ends are mixed, a line keeps its own and a new line takes that of the first. */
function withEndsOf(text: string, before: string): string {
  if (!before.includes('\r')) return text;
  const parts = before.split(/(\r\n?|\n)/);
  const ends = new Map<string | undefined, string | undefined>();
  for (let at = parts.length - 2; at > 0; at -= 2) ends.set(parts[at - 1], parts[at]);
  const lines = text.split('\n');
  const last = lines.pop() ?? '';
  return lines.map((line) => line + (ends.get(line) ?? parts[1] ?? '\n')).join('') + last;
}
