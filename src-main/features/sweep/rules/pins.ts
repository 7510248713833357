import { isKnownWord } from './cues';
import { FAMILY_WORDS, GENERAL_WORDS } from './vocabulary/grammar';
import { addTo, contentOf, isContent, stemOf, wordsOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

interface Pin {
  id: string;
  size: number;
  /** Names and long words. Sharing just one of them ties a reminder to this pin. */
  names: Set<string>;
  capitals: Set<string>;
}

const general = contentOf(wordsOf(GENERAL_WORDS));
const family = setOf(FAMILY_WORDS);
const MOST_PER_WORD = 50;
const RARE_LENGTH = 10;

const isDistinct = (word: Word): boolean => !isKnownWord(word.text) && !family.has(stemOf(word.text));
const subjectOf = (words: Word[]): Word[] =>
  words.filter((word) => isContent(word) && !general.has(stemOf(word.text)));

/** The priority notes and starred todos, by their words. */
export class Pins {
  private readonly byWord = new Map<string, Pin[]>();

  add(id: string, text: string): void {
    const words = subjectOf(wordsOf(text));
    const stems = contentOf(words);
    const distinct = words.filter(isDistinct);
    const names = contentOf(
      distinct.filter((word) => (word.capital && !word.leads) || word.text.length >= RARE_LENGTH),
    );
    const pin = { id, size: stems.size, names, capitals: contentOf(distinct.filter((word) => word.capital)) };
    for (const stem of stems) addTo(this.byWord, stem, pin);
  }

  /** The id of what the words are clearly about: it shares a name with them, or two subject words. */
  about(words: Word[]): string | null {
    const subject = subjectOf(words);
    const capitals = contentOf(subject.filter((word) => word.capital));
    const seen = new Set<Pin>();
    for (const stem of contentOf(subject)) {
      for (const pin of this.byWord.get(stem)?.slice(0, MOST_PER_WORD) ?? []) {
        const named = pin.names.has(stem) || (pin.capitals.has(stem) && capitals.has(stem));
        if (named || pin.size === 1 || seen.has(pin)) return pin.id;
        seen.add(pin);
      }
    }
    return null;
  }
}
