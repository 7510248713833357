// Particulars say who, where and under which number, as in "Aviva, policy no. 4418 2093". They are known by
// their shape, with no list of senders or places: a sentence needs ordinary words to say that something is left.
import { hitsIn } from './cues';
import { isClock, isCurrency } from './parse-reminder';
import { wordsOutside, type Sentence } from './sentences';
import type { Cue } from './vocabulary';
import * as vocabulary from './vocabulary/accounting';
import { NEGATIONS } from './vocabulary/grammar';
import { stemOf, wordsOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

const fillers = setOf(`${vocabulary.NEUTRAL_WORDS} ${vocabulary.REFERENCE_WORDS}`);
const senderLeads = setOf(vocabulary.SENDER_WORDS);
const unsettled = setOf(`${vocabulary.OPEN_WORDS} ${vocabulary.LATER_WORDS} ${NEGATIONS}`);

const ADDRESS = /https?:\/\/\S+|\bwww\.\S+|\S{1,64}@[\w.-]{3,}/g;
/** "Issue 412" and "no. 7" are references, although "issue" is also a fault and "no" a denial. */
const NUMBER_LEAD = /\b(?:[Ii]ssue|[Nn]o\.|[Nn]o:) ?(?=#?[A-Z]{0,5}[ -]?\d)/g;
const NOT_PLAIN = /[?!]|[^\P{L}\p{Script=Latin}]/u;
const SAYS_SOMETHING: Cue[] = [
  'action',
  'duty',
  'pressure',
  'problem',
  'calledOff',
  'moved',
  'released',
  'Watch',
];

/** "From the Oakfield school newsletter" names its sender with this many ordinary words. */
const WORDS_FOR_SENDER = 2;

const hasDigit = ({ text }: Word): boolean => /\d/.test(text);

/** A word before such a number only says what the number is: "serial 412090338", "seat 19A", "row F". */
const isNumber = (words: Word[]): boolean =>
  !words.some(isClock) &&
  words.every((word) => hasDigit(word) || (word.capital && word.text.length <= 4)) &&
  words.some((word) => hasDigit(word) || word.text.length === 1);

/** "Unsigned" and "Leaking" report a state, whereas a name or a thing does not. */
export const reportsState = ({ text }: Word): boolean => /\p{L}{3}(?:ed|ing)$/u.test(text);

/** "Contact: Maureen" and "Email from the council" begin with a noun, which elsewhere is a verb. */
function leadsSender(words: Word[], at: number): boolean {
  const [lead, next] = words.slice(at);
  if (!lead || !senderLeads.has(lead.text)) return false;
  return next?.text === 'from' || next?.text === 'by' || next?.clause !== lead.clause;
}

/** The words of one stretch between commas that are no name, figure or label, and so may be telling something. */
function ordinaryWords(stretch: Word[], isKnown: (word: Word) => boolean, hasCapitals: boolean): Word[] {
  const words = leadsSender(stretch, 0) ? stretch.slice(1) : stretch;
  const hasMoney = words.some(isCurrency);
  const ordinary = words.filter((word, at) => {
    if (hasDigit(word) || isCurrency(word) || fillers.has(word.text) || isKnown(word)) return false;
    // The first word has a capital in any case, so it is a name only if it could not be a report or name a sum.
    if (word.capital && hasCapitals && !(word.leads && (hasMoney || reportsState(word)))) return false;
    const mayBeLabel = !hasMoney && !reportsState(word) && !fillers.has(words[at - 1]?.text ?? '');
    return !mayBeLabel || !isNumber(words.slice(at + 1));
  });
  const namesSender =
    words[0]?.text === 'from' && ordinary.length <= WORDS_FOR_SENDER && !ordinary.some(reportsState);
  return namesSender ? [] : ordinary;
}

/**
 * Whether a sentence holds only references, a sender or a place. `known` has the stems that may stand beside
 * them, and `cues` the kinds of phrase.
 */
export function isParticulars(sentence: Sentence, known = new Set<string>(), cues: Cue[] = []): boolean {
  const text = sentence.text.replace(ADDRESS, ' 000 ').replace(NUMBER_LEAD, 'ref ');
  const words = wordsOf(text);
  if (NOT_PLAIN.test(text) || sentence.dates.some(({ deadline }) => deadline)) return false;
  // A word alone, such as "Voicemail", may be a name or a report.
  if (words.length === 1 && !words.some(hasDigit)) return false;
  if (words.some((word) => unsettled.has(word.text))) return false;
  if (hitsIn(words).some(({ cue, at }) => SAYS_SOMETHING.includes(cue) && !leadsSender(words, at)))
    return false;
  const unread = new Set(wordsOutside(sentence, cues).map((word) => word.text));
  const isKnown = (word: Word) => !unread.has(word.text) || known.has(stemOf(word.text));
  const hasCapitals = /\p{Ll}/u.test(text) || words.some(hasDigit);
  const [ordinary, another] = [...Map.groupBy(words, ({ clause }) => clause).values()].flatMap((stretch) =>
    ordinaryWords(stretch, isKnown, hasCapitals),
  );
  return !ordinary || (!another && endsPlaceName(ordinary, words));
}

/** Among other names and figures, one noun may end a name: "Scout hut, Chorlton Green". A verb would end in -s. */
function endsPlaceName(word: Word, words: Word[]): boolean {
  const at = words.indexOf(word);
  const endsName = words[at - 1]?.capital && !word.leads && words[at + 1]?.clause !== word.clause;
  const others = words.filter((each) => each.capital || hasDigit(each));
  return Boolean(endsName) && others.length > 2 && !reportsState(word) && !/[^s]s$/.test(word.text);
}
