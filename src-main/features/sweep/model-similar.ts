import { foldLetters } from '../../../src-shared/text/fold';
import type { Due } from '../../../src-shared/time/day';

/** A reminder or a todo that another might duplicate. */
export interface Candidate {
  id: string;
  title: string;
  due: Due | null;
}

const MOST_SHOWN = 3;
const MOST_WORDS = 16;
/** A word that more titles than this share is too common to tell them apart. */
const MOST_PER_WORD = 20;

const wordsIn = (title: string): string[] =>
  [...new Set(foldLetters(title).match(/[\p{L}\p{M}]{4,}|\d{3,}/gu))].slice(0, MOST_WORDS);

/** Finds titles that share words, in any language. It is loose, because the model makes the real comparison. */
export class SimilarTitles {
  private readonly byWord = new Map<string, Candidate[]>();

  add(candidate: Candidate): void {
    for (const word of wordsIn(candidate.title)) {
      const holders = this.byWord.get(word);
      if (holders) holders.push(candidate);
      else this.byWord.set(word, [candidate]);
    }
  }

  /** Those that share two of the title's words, or one if it has no more than three. The closest come first. */
  find(title: string): Candidate[] {
    const words = wordsIn(title);
    const hits = words
      .map((word) => this.byWord.get(word) ?? [])
      .filter((holders) => holders.length <= MOST_PER_WORD)
      .flat();
    return [...Map.groupBy(hits, (candidate) => candidate)]
      .filter(([, shared]) => shared.length >= (words.length > 3 ? 2 : 1))
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST_SHOWN)
      .map(([candidate]) => candidate);
  }
}
