import { shorten } from '../../../../src-shared/text';
import type { Day } from '../../../../src-shared/time/day';
import { passageOf, type Passage } from './parse-reminder';
import type { Cue } from './vocabulary';
import { MONTHS } from './vocabulary/events';
import type { Word } from './words';

/** A passage that remembers how it was written, so that a verdict can quote it. */
export interface Sentence extends Passage {
  text: string;
}

/** A full stop ends nothing in the German date "2. März", or between an abbreviation and its number: "no. 7". */
const GOES_ON = String.raw`(?<=\b\d\d?\.) (?:${MONTHS.join(' ').replaceAll(' ', '|')}|märz)\b|(?<=\b\p{L}{2,3}\.) \p{L}{0,4}[ -]?\d{3}|(?<=\bn[or]\.) \d`;
const SENTENCE_END = new RegExp(String.raw`(?<=[.!?;])(?!${GOES_ON})\s|(?<=[。！？])|\n`, 'iu');
const CLAUSE_END = /[,:;!]\s|(?<!\d)\.\s|\s[-=]>?\s|[()[\]—–→|（）、。]/;
const LONGEST_QUOTE = 60;

/** A longer run without a full stop is read in pieces, so that a huge one takes no longer than ordinary text. */
const PIECE = /.{1,400}/gsu;

function split(text: string, at: RegExp, written: Day, whole?: Passage): Sentence[] {
  const parts = text.split(at).flatMap((part) => part.trim().match(PIECE) ?? []);
  if (whole && parts[0] === text) return [{ ...whole, text }];
  return parts
    .filter((part) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(part))
    .map((part) => ({ ...passageOf(part, written), text: part }));
}

/** `whole` is the text as it was already parsed, which saves parsing a single sentence twice. */
export const sentencesOf = (text: string, written: Day, whole?: Passage): Sentence[] =>
  split(text, SENTENCE_END, written, whole);

/** A title is seldom a sentence, so it is split at commas, dashes and brackets too. */
export const clausesOf = (title: string, written: Day, whole?: Passage): Sentence[] =>
  split(title, CLAUSE_END, written, whole);

export const quote = ({ text }: Sentence): string => `“${shorten(text.replace(/[.;]$/, ''), LONGEST_QUOTE)}”`;

/** The words that are neither in a date nor in a phrase of the given cues. */
export function wordsOutside({ words, hits, dates }: Passage, cues: Cue[]): Word[] {
  const spans = [...dates, ...hits.filter((hit) => cues.includes(hit.cue) && !hit.negated)];
  const inside = new Set(spans.flatMap(({ at, length }) => Array.from({ length }, (_, step) => at + step)));
  return words.filter((_, at) => !inside.has(at));
}
