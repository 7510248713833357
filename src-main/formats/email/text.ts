// Turns the parts of an e-mail into plain text. Nothing remote is loaded.
import { stripVTControlCharacters } from 'node:util';
import { compile } from 'html-to-text';
import type { Email as Mime } from 'postal-mime';
import { LIMITS } from '../../../src-shared/limits';

/** Turning HTML into text cannot pause, so its length bounds how long the windows may wait. */
const MOST_HTML = 128_000;
const LONGEST_PLACEHOLDER = 1000;

const textOfHtml = compile({
  wordwrap: false,
  limits: { maxDepth: LIMITS.nesting },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    ...['img', 'title', 'style', 'script'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    // Mail is laid out in tables, whose cells would otherwise run together.
    ...['td', 'th'].map((selector) => ({ selector, format: 'block' })),
  ],
});

/** Drops colour codes, control characters, and the invisible ones with which newsletters pad their previews. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/(?![\n\t])\p{Cc}|\u034F|[\u00AD\u200B\uFEFF\u202A-\u202E\u2066-\u2069]/gu, '')
    .toWellFormed();

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** A plain part that lacks most of the HTML's words only points to it, as in “View this in your browser”. */
function standsFor(plain: string, rendered: string): boolean {
  const known = new Set(wordsOf(plain));
  const words = wordsOf(rendered);
  return words.filter((word) => known.has(word)).length * 2 >= words.length;
}

/** Some senders put their HTML in the plain part too. */
const MARKUP = /<\/(?:html|body|div|p|td)>/i;

/** The plain part is preferred, because it keeps the addresses of links. */
export function textOf({ text = '', html = '' }: Mime): { text: string; isCut: boolean } {
  const isMarkup = html !== '' && text.trimStart().startsWith('<') && MARKUP.test(text);
  const isLong = !isMarkup && text.replace(/https?:\S+|\s(?=\s)/g, '').length > LONGEST_PLACEHOLDER;
  const rendered = isLong ? '' : textOfHtml(html.slice(0, MOST_HTML));
  const isPlain = text.trim() !== '' && !isMarkup && standsFor(text, rendered);
  const lines = printable(isPlain ? text : rendered)
    .replaceAll('\u00A0', ' ')
    .split('\n');
  return { text: lines.map((line) => line.trimEnd()).join('\n'), isCut: !isPlain && html.length > MOST_HTML };
}
