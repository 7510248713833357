import { isScalar, Lexer, parseDocument, stringify } from 'yaml';

/** `head` includes both `---` lines, and is empty without frontmatter. */
export function splitFrontmatter(text: string): { head: string[]; body: string[] } {
  const lines = text.split('\n');
  const close = lines.findIndex((line, at) => at > 0 && line.trimEnd() === '---');
  const first = lines.slice(1, close).find((line) => !/^\s*(?:#|$)/.test(line));
  const found = lines[0]?.trimEnd() === '---' && close > 0 && /^[^-*+\s][^:]*:/.test(first ?? 'none:');
  const size = found ? close + 1 : 0;
  return { head: lines.slice(0, size), body: lines.slice(size) };
}

function linesOf(head: string[], key: string): [number, number] | undefined {
  const start = head.findIndex((line) => new RegExp(`^${key} *:`, 'i').test(line));
  if (start < 0) return undefined;
  let end = start + 1;
  for (let at = end; /^(?:\s|$)/.test(head[at] ?? '-'); at++)
    if (/^\s*[^\s#]/.test(head[at] ?? '')) end = at + 1;
  return [start, end];
}

/**
 * A plain YAML value has only a few tokens, however long it is. Many tokens mean deep nesting or many errors,
 * which are slow to parse.
 */
const MOST_TOKENS = 100;

function scalarIn(written: string): string | undefined {
  const source = `value: ${written}`;
  const tokens = new Lexer().lex(source);
  for (let count = 0; !tokens.next().done; count++) if (count === MOST_TOKENS) return undefined;
  const document = parseDocument(source, { schema: 'failsafe', prettyErrors: false });
  const node = document.errors.length === 0 && document.get('value', true);
  return isScalar(node) ? String(node.value) : undefined;
}

/** Each key is parsed alone, because hand-written frontmatter is often not YAML as a whole. */
export function readKey(head: string[], key: string): string | undefined {
  const range = linesOf(head, key);
  if (!range) return undefined;
  const source = head.slice(...range).join('\n');
  const written = source.slice(source.indexOf(':') + 1);
  return (scalarIn(written) ?? written)
    .split('\n')
    .map((line) => line.trim())
    .join(' ')
    .trim();
}

export function writeKey(head: string[], key: string, value: string): string[] {
  const lines = head.length > 0 ? head : ['---', '---'];
  const [start, end] = linesOf(lines, key) ?? [lines.length - 1, lines.length - 1];
  const line = stringify({ [key]: value }, { lineWidth: 0, blockQuote: false }).slice(0, -1);
  return lines.toSpliced(start, end - start, line);
}
