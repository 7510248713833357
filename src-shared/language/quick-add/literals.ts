import { findGitHubRefs, refUrl } from '../../text/github-ref';
import { FIXED_NAMES } from './neighbours';
import type { Range } from './parsed-line';
import { respell } from './spelling';
import { workNames } from './work-names';

/** Stands in for each character that must not be interpreted. */
export const BLANK = '\uFFFC';

// A quote straight after a letter or digit is an inch mark, as in 27" monitor.
const QUOTED = /(?<![\p{L}\d])["“„][^"“”„]*["”“]|`[^`]*`/gu;
const SLACK_LINK =
  /https:\/\/(?:[a-z\d-]{1,63}\.){1,3}slack\.com\/(?:archives\/[a-z\d]+\/p\d+|client\/[a-z\d]+\/[a-z\d]+\/thread\/[a-z\d.-]*\d)(?:\?[\w=&.%-]*\w)?/gi;

const rangesOf = (text: string, pattern: RegExp): Range[] =>
  [...text.matchAll(pattern)].map((match) => ({ start: match.index, end: match.index + match[0].length }));

export interface Link extends Range {
  url: string;
}

/** The line as the grammar sees it, and the links in it. Positions stay those of the typed text. */
export function prepare(text: string, plain: Range[]): { line: string; links: Link[] } {
  // Only ASCII is lowered, because some other letters change their length.
  const lower = text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const units = lower.split('');
  const blank = ({ start, end }: Range): unknown => units.fill(BLANK, Math.max(0, start), Math.max(0, end));
  [...plain, ...rangesOf(text, QUOTED)].forEach(blank);

  const slack = rangesOf(text, SLACK_LINK).map((range) => ({
    ...range,
    url: text.slice(range.start, range.end),
  }));
  const gitHub = findGitHubRefs(text).map((ref) => ({ start: ref.start, end: ref.end, url: refUrl(ref) }));
  const links: Link[] = [];
  for (const link of [...gitHub, ...slack].sort((a, b) => a.start - b.start)) {
    if (units.slice(link.start, link.end).includes(BLANK)) continue;
    links.push(link);
    blank(link);
  }
  for (const { start, end } of [...rangesOf(lower, FIXED_NAMES), ...workNames(text)]) {
    for (let at = start; at < end; at++) if (units[at] !== BLANK) units[at] = 'x';
  }
  return { line: respell(units.join('')), links };
}
