import { decode } from '../../platform/text-file';

/** A NUL would make the file binary, for git and editors as well as for Tend. */
export const withoutNul = (text: string): string => text.replaceAll('\0', '\uFFFD');

/**
 * Turns text with `\n` line ends into bytes, with the byte-order mark and the line ends of the file that it
 * replaces. A file without a mark becomes UTF-8, which unlike Windows-1252 can hold any character.
 */
export async function encodeLike(text: string, old: Buffer | null): Promise<Buffer> {
  if (!old) return Buffer.from(text);
  const { saved, encoding } = await decode(old);
  const mark = saved.startsWith('\uFEFF') ? '\uFEFF' : '';
  const whole = mark + withLineEndsOf(text, saved.slice(mark.length));
  const { default: iconv } = await import('iconv-lite');
  return iconv.encode(whole, mark ? encoding : 'utf-8', { addBOM: false });
}

/** Where line ends are mixed, an existing line keeps its own and a new line takes that of the first line. */
function withLineEndsOf(text: string, before: string): string {
  if (!before.includes('\r')) return text;
  const parts = before.split(/(\r\n?|\n)/);
  const ends = new Map<string | undefined, string | undefined>();
  for (let at = parts.length - 2; at > 0; at -= 2) ends.set(parts[at - 1], parts[at]);
  const lines = text.split('\n');
  const last = lines.pop() ?? '';
  return lines.map((line) => line + (ends.get(line) ?? parts[1] ?? '\n')).join('') + last;
}
