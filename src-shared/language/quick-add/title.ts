import type { Range } from './parsed-line';

const SEPARATORS = ',;:.!–—-';
const CLOSERS: Record<string, string> = { '(': ')', '[': ']' };

/** Drops the comma or dash that only set off what came after it. The dash of "C--" stays. */
function trimEnd(text: string): string {
  const trimmed = text.trimEnd();
  return /(?:[,;:–—]|(?:^|\s)-)$/.test(trimmed.slice(-2)) ? trimmed.slice(0, -1).trimEnd() : trimmed;
}

/** Drops the punctuation that only closed what came before it. The dot of ".env" stays. */
function trimStart(text: string): string {
  let at = 0;
  while (at < text.length && SEPARATORS.includes(text.charAt(at))) at++;
  return text
    .slice(at)
    .trimStart()
    .replace(/^[-–—](?:\s+|$)/, '');
}

function join(left: string, right: string): string {
  const opener = left.trimEnd().slice(-1);
  if (CLOSERS[opener] && right.trimStart().startsWith(CLOSERS[opener])) {
    return join(left.trimEnd().slice(0, -1), right.trimStart().slice(1));
  }
  if (left.trim() === '') return trimStart(right);
  if (CLOSERS[opener]) return left.trimEnd() + trimStart(right);
  if (trimStart(right) === '') return `${trimEnd(left)} `;
  if (/^[,;:.!?)\]…]/.test(right)) return trimEnd(left) + right;
  return `${/^\s*[-–—]/.test(right) ? trimEnd(left) : left.trimEnd()} ${right.trimStart()}`;
}

/** The text without some ordered stretches. Only the punctuation and spaces at the cuts are tidied. */
export function titleWithout(text: string, cuts: Range[]): string {
  let title = text.slice(0, cuts[0]?.start);
  cuts.forEach((cut, index) => {
    title = join(title, text.slice(cut.end, cuts[index + 1]?.start));
  });
  return title.trim();
}
