import type { Day } from '../../../../src-shared/time/day';
import { directHits, has } from './cues';
import { isCurrency } from './parse-reminder';
import { isParticulars } from './particulars';
import { wordsOutside, type Sentence } from './sentences';
import type { Cue } from './vocabulary';
import {
  ARRANGEMENT_WORDS,
  ENGLISH_WORDS,
  LATER_WORDS,
  OPEN_WORDS,
  PERSONAL_WORDS,
} from './vocabulary/accounting';
import { isContent, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

const open = setOf(OPEN_WORDS);
const english = setOf(ENGLISH_WORDS);
const arrangements = setOf(ARRANGEMENT_WORDS);
const outlasting = setOf(`${PERSONAL_WORDS} ${LATER_WORDS} back`);

/** Phrases that use the grammar of obligation to deny one, such as "no need to". */
const RELIEF: Cue[] = ['harmless', 'unattended', 'casual', 'moot', 'released', 'calledOff', 'settled'];
/** Up to this many words are a label, such as "Green room", rather than a statement. */
const LONGEST_LABEL = 4;
const LONGEST_ARRANGEMENT = 8;

/** Whether a phrase of one of the cues stands outside every phrase of relief. */
function says(sentence: Sentence, ...cues: Cue[]): boolean {
  const outside = new Set<Word | undefined>(wordsOutside(sentence, RELIEF));
  return cues.some((cue) => directHits(sentence.hits, cue).some(({ at }) => outside.has(sentence.words[at])));
}

/** Another script, or a longer run of words among which none is known. */
export function isForeign({ words, hits, text }: Sentence): boolean {
  if (/[^\P{L}\p{Script=Latin}]/u.test(text)) return true;
  if (hits.some(({ weight }) => weight > 1) || words.some((word) => english.has(word.text))) return false;
  return words.filter((word) => isContent(word) && !word.capital).length >= LONGEST_LABEL;
}

const isUnsettled = (sentence: Sentence): boolean =>
  wordsOutside(sentence, RELIEF).some(({ text }) => open.has(text));

const namesDeadline = ({ dates }: Sentence, today: Day): boolean =>
  dates.some(({ day, deadline, vague }) => deadline || (day >= today && !vague));

/** A demand, a deadline, or words that cannot be read at all. This counts even in the user's idle notes. */
export const mayDemand = (sentence: Sentence, today: Day): boolean =>
  says(sentence, 'duty', 'pressure') || namesDeadline(sentence, today) || isForeign(sentence);

/** In a notice or a message, so does any step, fault or unsettled grammar. */
export const mayAsk = (sentence: Sentence, today: Day): boolean =>
  mayDemand(sentence, today) || isUnsettled(sentence) || says(sentence, 'action', 'problem');

/** "2 of 3", "£40 of the £90". */
export const namesPart = ({ text }: Sentence): boolean => /\d (?:out )?of (?:the |your )?\W?\d/.test(text);

/** A few words with no date and no money, such as "From the gym's app". */
export const isLabel = ({ words, dates }: Sentence): boolean =>
  dates.length === 0 && !words.some(isCurrency) && words.filter(isContent).length <= LONGEST_LABEL;

/** "I" and "I'd" are written with a capital too. */
const isName = ({ capital, leads, text }: Word): boolean => capital && !leads && !outlasting.has(text);

/** What is noted beside an event is often what came out of it, so only its arrangements are passed over. */
export function mayOutlastEvent(sentence: Sentence, today: Day): boolean {
  const { words, hits, dates } = sentence;
  if (isParticulars(sentence) && !words.some(isCurrency) && !mayDemand(sentence, today)) return false;
  // "Bring a towel" ends with the event, unlike any other step.
  const brings = directHits(hits, 'action').filter(({ phrase }) => phrase === 'bring');
  const rest = { ...sentence, hits: hits.filter((hit) => !brings.includes(hit)) };
  if (mayAsk(rest, today) || says(rest, 'paperwork', 'stakes')) return true;
  const plain = wordsOutside(sentence, RELIEF).filter((word) => !isName(word));
  if (plain.some((word) => outlasting.has(word.text) || isCurrency(word))) return true;
  const arranges =
    brings.length + dates.length > 0 ||
    has(hits, 'event') ||
    words.some(({ text }) => /\d/.test(text) || arrangements.has(text));
  return plain.length > (arranges ? LONGEST_ARRANGEMENT : 1);
}
