import type { Message } from '../../../../src-shared/records';
import type { Day } from '../../../../src-shared/time/day';
import { statesMove } from '../../../formats/email/moves';
import { clausesOf } from '../../../formats/email/sentences';
import { directHits, has, mentions } from './cues';
import { latest } from './dates';
import { figuresClash } from './duplicates';
import { mayAsk, mayDemand, namesPart } from './owing';
import type { ParsedReminder, Passage } from './parse-reminder';
import { sentencesOf, wordsOutside, type Sentence } from './sentences';
import { COURTESY_WORDS, FINISHED_WORDS, REFERENCE_WORDS } from './vocabulary/accounting';
import { NEGATIONS } from './vocabulary/grammar';
import { contentOf, isContent, stemOf } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

export interface ParsedMessage {
  day: Day;
  outbound: boolean;
  sentences: Sentence[];
}

/** What one message means for its reminder. `sentence` holds the words that say so. */
export type News = { day: Day; sentence: Sentence } & (
  | { kind: 'moves'; to: Day }
  | { kind: 'may-ask'; cancel?: Sentence }
  | { kind: 'cancels' | 'confirms' | 'other' }
);

const ANY_STEP = setOf('come attend bother anything anymore');
const courtesies = setOf(`${COURTESY_WORDS} ${FINISHED_WORDS} ${REFERENCE_WORDS}`);

export function parseMessage({ subject, body, outbound }: Message, day: Day): ParsedMessage {
  // The subject of a reply and its quoted lines repeat an earlier message, so they say nothing new.
  const own = `${/^re:/i.test(subject) ? '' : subject}\n${body.replace(/^>.*$/gm, '')}`;
  return { day, outbound, sentences: sentencesOf(own, day) };
}

/** "No need to print it" releases the user only from a reminder to print. */
function releases({ words, hits }: Sentence, title: Passage): boolean {
  const own = contentOf(title.words);
  return directHits(hits, 'released').some(({ weight, at, length }) => {
    const step = contentOf(words.slice(at + length).filter(({ clause }) => clause === words[at]?.clause));
    return weight > 2 || [...step].every((word) => own.has(word) || ANY_STEP.has(word));
  });
}

/** "It was paid" confirms, and "it is to be paid" does not. */
const confirms = ({ words, hits }: Sentence): boolean =>
  hits.some(
    ({ cue, at, negated }) =>
      cue === 'settled' && !negated && !/^(?:be|being|get)$/.test(words[at - 1]?.text ?? ''),
  );

/** In "Received it and it is blurry", what follows the confirmation is not understood and may take it back. */
function goesOn(sentence: Sentence, title: Passage): boolean {
  const { words, hits } = sentence;
  const at = hits.find(({ cue }) => cue === 'settled')?.at ?? 0;
  const turn = words.findIndex(
    (word, index) => index > at && (word.text === 'and' || word.clause !== words[at]?.clause),
  );
  const own = contentOf(title.words);
  const tail = new Set(turn < 0 ? [] : words.slice(turn));
  return wordsOutside(sentence, ['harmless', 'settled']).some(
    (word) =>
      tail.has(word) &&
      isContent(word) &&
      !word.capital &&
      !courtesies.has(word.text) &&
      !own.has(stemOf(word.text)),
  );
}

/** A cancelled lunch ends its reminder. A cancelled policy, or some other thing, may be a new problem. */
function callsOff(sentences: Sentence[], { title, event }: ParsedReminder): Sentence | undefined {
  const own = contentOf(title.words);
  const sameThing =
    event || sentences.some(({ words }) => [...contentOf(words)].some((word) => own.has(word)));
  const serious = [...sentences, ...(event ? [] : [title])].some(({ hits }) => has(hits, 'stakes'));
  return sameThing && !serious ? sentences.findLast(({ hits }) => has(hits, 'calledOff')) : undefined;
}

const denials = setOf(`${NEGATIONS} nicht`);
const namesMove = ({ hits }: Sentence): boolean => hits.some(({ cue }) => cue === 'moved');

/** "It cannot be moved to 24 March" and "if it is moved to 24 March" name a move, and make none. */
function makesMove({ text }: Sentence, day: Day): boolean {
  const clause = clausesOf(text)
    .flatMap((each) => sentencesOf(each.replaceAll(', ', '\n'), day))
    .find(namesMove);
  const at = clause?.hits.find(({ cue }) => cue === 'moved')?.at;
  const isDenied = clause?.words.slice(0, at).some((word) => denials.has(word.text));
  return clause !== undefined && !isDenied && statesMove(text, clause.text);
}

/** A message cancels or confirms only when none of its sentences may ask for something. */
export function newsIn({ day, sentences }: ParsedMessage, parsed: ParsedReminder, today: Day): News | null {
  const { title } = parsed;
  const move = sentences.findLast(({ hits }) => mentions(hits, 'moved'));
  const stated = sentences.filter((sentence) => !namesMove(sentence) || makesMove(sentence, day));
  const made = stated.findLast(namesMove);
  const named = stated.flatMap(({ dates }) => dates).filter((date) => !date.vague && date.day > day);
  const to = latest(named.map((date) => date.day));
  if (made && to) return { kind: 'moves', day, sentence: made, to };

  const cancel = sentences.find((sentence) => releases(sentence, title)) ?? callsOff(sentences, parsed);
  // A receipt for another invoice or another month confirms nothing here.
  const confirm = sentences.some((sentence) => figuresClash(sentence, title))
    ? undefined
    : sentences.findLast(confirms);
  const asks = (sentence: Sentence): boolean => {
    // "I will drive, so don't bother": the reason for a cancellation is not a request.
    if (sentence === cancel && !/\b(?:but|instead|please)\b/i.test(sentence.text))
      return mayDemand({ ...sentence, dates: [] }, today);
    if (sentence === confirm && (namesPart(sentence) || goesOn(sentence, title))) return true;
    // A confirmation may say when something starts, but it may not set a deadline.
    const dates = confirm ? sentence.dates.filter(({ deadline }) => deadline) : sentence.dates;
    return sentence.text.includes('?') || mayAsk({ ...sentence, dates }, today);
  };
  const asking = sentences.find(asks) ?? move;
  if (asking) return { kind: 'may-ask', day, sentence: asking, cancel };
  if (cancel) return { kind: 'cancels', day, sentence: cancel };
  if (confirm) return { kind: 'confirms', day, sentence: confirm };
  // A greeting and a signature are short, so the longest sentence is the likeliest to be the point.
  const [longest] = sentences.toSorted((a, b) => b.words.length - a.words.length);
  return longest ? { kind: 'other', day, sentence: longest } : null;
}
