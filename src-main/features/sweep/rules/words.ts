import { setOf, singular } from '../../../../src-shared/text/word-forms';
import { DAYS_AHEAD, MONTHS, WEEKDAYS } from './vocabulary/events';
import { FUNCTION_WORDS, OPENERS, SYNONYMS } from './vocabulary/grammar';

export interface Word {
  /** Lower case, without accents or apostrophes. */
  text: string;
  capital: boolean;
  /** It ends in 's. */
  possessive: boolean;
  /** Which clause of the text it stands in, from 0. */
  clause: number;
  /** Nothing but "please" or the like stands before it in its clause. */
  leads: boolean;
}

/** Maps each word to the number of its line. */
export const numbered = (lines: readonly string[]): Map<string, number> =>
  new Map(lines.flatMap((line, index) => line.split(' ').map((word) => [word, index] as const)));

const openers = setOf(OPENERS);
const synonyms = new Map(
  SYNONYMS.flatMap((line) => line.split(' ').map((word, _, all) => [word, all[0] ?? word] as const)),
);
const empty = setOf([FUNCTION_WORDS, ...MONTHS, ...WEEKDAYS, ...DAYS_AHEAD].join(' '));

const TOKEN =
  /\d{4}-\d\d-\d\d|\d{1,9}(?:[.,:/]\d{1,4}){1,2}(?:[ap]m)?|[\p{L}\p{N}]+|[%£$€@]|[.,:;!?()[\]\n—–→+|]| - /gu;
/** A letter that stands in for 's, so that the word stays one token. */
const OWNS = 'ʼ';
const BREAK = /^(?:[.,:;!?()[\]\n—–→+|]| - )$/;

export function wordsOf(text: string): Word[] {
  const plain = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\b1[:-]1\b/g, 'one to one')
    .replace(/https?:\/\/\S+/g, ' ')
    .replace(/(?<=\p{L})['’]s\b/gu, OWNS)
    .replace(/['’]/g, '')
    .replaceAll('ß', 'ss');
  const words: Word[] = [];
  let clause = 0;
  let leads = true;
  for (const token of plain.match(TOKEN) ?? []) {
    if (BREAK.test(token)) {
      if (words.at(-1)?.clause === clause) clause++;
      leads = true;
      continue;
    }
    const lower = token.replace(OWNS, 's').toLowerCase();
    words.push({
      text: lower === '@' ? 'at' : lower,
      capital: token[0] !== lower[0],
      possessive: token.endsWith(OWNS),
      clause,
      leads,
    });
    leads &&= openers.has(lower);
  }
  return words;
}

export const stemOf = (word: string): string => synonyms.get(word) ?? singular(word);

export const isContent = ({ text }: Word): boolean => text.length > 1 && !empty.has(text) && !/\d/.test(text);

export const contentOf = (words: Word[]): Set<string> =>
  new Set(words.filter(isContent).map((word) => stemOf(word.text)));

export function addTo<T>(index: Map<string, T[]>, key: string, item: T): void {
  const items = index.get(key);
  if (items) items.push(item);
  else index.set(key, [item]);
}
