// The forms of a sentence that are known to leave nothing to do. Most take the sentence's `newWords`.
import { has } from './cues';
import { namesPart } from './owing';
import { isClock, isCurrency } from './parse-reminder';
import { isParticulars, reportsState } from './particulars';
import { wordsOutside, type Sentence } from './sentences';
import type { Cue } from './vocabulary';
import * as vocabulary from './vocabulary/accounting';
import { NEGATIONS } from './vocabulary/grammar';
import { stemOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

const neutral = setOf(vocabulary.NEUTRAL_WORDS);
const references = setOf(vocabulary.REFERENCE_WORDS);
const finished = setOf(vocabulary.FINISHED_WORDS);
const courtesies = setOf(vocabulary.COURTESY_WORDS);
const arrival = setOf(vocabulary.ARRIVAL_WORDS);
const expiry = setOf(vocabulary.EXPIRY_WORDS);
const open = setOf(vocabulary.OPEN_WORDS);
const later = setOf(vocabulary.LATER_WORDS);
const contrast = setOf(vocabulary.CONTRAST_WORDS);
const negations = setOf(NEGATIONS);

const ASKS_NOTHING: Cue[] = ['harmless', 'unattended'];
export const ON_ITS_WAY: Cue[] = [...ASKS_NOTHING, 'transit', 'parcel'];

const NAMES_DOOR = /\b(?:to|at|for) (?:(?:number|no|nr)\.? ?|#)\d/i;

const isCode = ({ text }: Word): boolean => /\d/.test(text) && text.length > 3;
const isLongCode = (word: Word): boolean => isCode(word) && word.text.length > 4;
const isName = (word: Word): boolean => word.capital && !word.leads && !open.has(word.text);
const isFigure = (word: Word): boolean => /\d/.test(word.text) || isCurrency(word);

/** The words that neither repeat what the proof covers nor belong to a phrase of the given cues. */
export const newWords = (sentence: Sentence, covered: Set<string>, cues = ASKS_NOTHING): Word[] =>
  wordsOutside(sentence, cues).filter(
    ({ text }) => open.has(text) || !(neutral.has(text) || covered.has(stemOf(text))),
  );

const isCourtesy = (word: Word): boolean =>
  [finished, courtesies, references].some((list) => list.has(word.text));

export const isFinishedReport = (sentence: Sentence, words: Word[]): boolean =>
  sentence.words.some(({ text }) => finished.has(text)) &&
  !namesPart(sentence) &&
  words.every((word) => isCourtesy(word) || isFigure(word) || isName(word));

export const isThanks = (words: Word[]): boolean =>
  words.some(({ text }) => text.startsWith('thank')) && words.every(isCourtesy);

/** A parcel that is "with Sam" or "at number 12" has still to be fetched. */
export const namesAnotherDoor = ({ text }: Sentence): boolean =>
  NAMES_DOOR.test(text) || /(?:^|\s)(?:[Ww]ith\s|(?:[Aa]t|[Ii]n|[Tt]o) (?:the )?\p{Lu})/u.test(text);

/** A name or a small number could be somebody else's door, so only a sender's name and long codes pass. */
export function isArrivalNote(sentence: Sentence, words: Word[]): boolean {
  if (NAMES_DOOR.test(sentence.text)) return false;
  const from = sentence.words.findIndex(({ text }) => ['from', 'von', 'via'].includes(text));
  const sender = from < 0 ? [] : sentence.words.slice(from + 1, from + 4).filter(isName);
  return words.every(
    (word) =>
      arrival.has(word.text) ||
      references.has(word.text) ||
      isLongCode(word) ||
      (isCode(word) && words.some(({ text }) => references.has(text))) ||
      isClock(word) ||
      sender.includes(word),
  );
}

/** "Leave in the shed" is the user's own choice of place, so the place can be any few words. */
export const isDropOffPlace = ({ text }: Sentence): boolean =>
  /^(?:[Ll]eave (?:it )?(?:in|on|by|behind)|[Ss]afe place:)(?: the)?(?: [a-z]+){1,2}\.?$/.test(text);

/** "She asked for a warmer palette" says why the work was done, unless it adds "also" or the like. */
export const isBackground = (sentence: Sentence): boolean =>
  /^\p{L}+ (?:asked for|wanted) [^,]*$/u.test(sentence.text) &&
  !sentence.words.some(({ text }) => open.has(text) || later.has(text) || /^(?:also|too|back)$/.test(text)) &&
  !(['stakes', 'paperwork', 'duty'] as const).some((cue) => has(sentence.hits, cue)) &&
  sentence.dates.length === 0;

/** "The old one expires in May" says why something had to be renewed. */
export const isExpiry = (words: Word[]): boolean =>
  words.length > 0 && words.every(({ text }) => expiry.has(text));

/**
 * Whether a note on a step, or a second clause of a todo's title, leaves nothing open. It may give particulars,
 * repeat the matter, report that it is finished, or add one word such as "read-only".
 */
export function isHarmlessNote(note: Sentence, covered: Set<string>): boolean {
  const words = newWords(note, covered);
  if (words.length === 0 || isFinishedReport(note, words) || isParticulars(note, covered)) return true;
  if ((['problem', 'calledOff', 'pressure', 'moved'] as const).some((cue) => has(note.hits, cue)))
    return false;
  if (words.some((word) => reportsState(word) || negations.has(word.text))) return false;
  // Words that are joined by a hyphen count as one.
  if (!/\s/.test(note.text)) return !open.has(note.text.toLowerCase()) && !/[?/]/.test(note.text);
  return (
    isPlainSubject(note) && !has(note.hits, 'duty') && words.filter((word) => !isFigure(word)).length <= 1
  );
}

/** A step or a todo may name the very fault that it mended, so only a turn against the work counts. */
export const isTakenBack = ({ words, hits }: Sentence): boolean =>
  words.some(({ text }) => contrast.has(text)) || has(hits, 'calledOff') || has(hits, 'released');

/** Any words may name a subject, except those which say that something is unsettled or comes later. */
export const isPlainSubject = (clause: Sentence, cues = ASKS_NOTHING): boolean =>
  !clause.text.includes('?') &&
  !wordsOutside(clause, cues).some(({ text }) => open.has(text) || later.has(text));
