// How alike two titles are, in any language.

export interface Word {
  text: string;
  /** Each two letters that follow each other in it. */
  pairs: Set<string>;
}

/** In a longer title, only words that are spelled the same count, which keeps the comparison quick. */
const MOST_WORDS = 30;
const NEAR_SPELLING = 0.6;

export const wordsOf = (title: string): Word[] =>
  [
    ...new Set(
      title
        .toLowerCase()
        .normalize()
        .match(/[\p{L}\p{M}\p{N}]+/gu),
    ),
  ].map((text) => ({
    text,
    pairs: new Set(Array.from({ length: text.length + 1 }, (_, at) => ` ${text} `.slice(at, at + 2))),
  }));

/** A plural or a slip of the finger leaves a word the same word. Another digit makes another number. */
function isNear(a: Word, b: Word): boolean {
  const shared = [...a.pairs].filter((pair) => b.pairs.has(pair)).length;
  return 2 * shared >= NEAR_SPELLING * (a.pairs.size + b.pairs.size) && !/\d/.test(a.text + b.text);
}

function sharedWords(a: Word[], b: Word[]): Word[] {
  const spelled = new Set(b.map(({ text }) => text));
  const isShort = Math.max(a.length, b.length) <= MOST_WORDS;
  return a.filter((word) => spelled.has(word.text) || (isShort && b.some((other) => isNear(word, other))));
}

/** The share of their words that two titles have in common. */
export function likeness(a: Word[], b: Word[]): number {
  const shared = Math.min(sharedWords(a, b).length, b.length);
  return shared / (a.length + b.length - shared || 1);
}

/** Whether every word of one title is in the other. */
export const isWithin = (a: Word[], b: Word[]): boolean =>
  sharedWords(a, b).length === a.length || sharedWords(b, a).length === b.length;

const lettersIn = (words: Word[]) => words.reduce((sum, { text }) => sum + text.length, 0);

/** Whether the words in common are over a third of the shorter title, which a word such as “the” seldom is. */
export const isRelated = (a: Word[], b: Word[]): boolean =>
  3 * lettersIn(sharedWords(a, b)) > Math.min(lettersIn(a), lettersIn(b));
