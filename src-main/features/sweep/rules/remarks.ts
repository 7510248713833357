import { directHits, has, type Hit } from './cues';
import type { Evidence } from './evidence';
import type { TestFailure } from './five-tests';
import { isLabel, mayAsk, mayDemand } from './owing';
import { isParticulars } from './particulars';
import { wordsOutside, type Sentence } from './sentences';
import type { Cue } from './vocabulary';
import { OPEN_WORDS } from './vocabulary/accounting';
import { isContent } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

const open = setOf(OPEN_WORDS);
const MOST_WORDS_BEFORE = 2;
const SIGNS_OF_NOISE: Cue[] = [
  'Notification',
  'Watch',
  'No-stakes',
  'Open-loop',
  'Want/courtesy',
  'casual',
  'harmless',
  'advert',
];

/** "Marketing mail from a shop" says what the reminder is. "Copy for the marketing mail" does not. */
const advertLabel = ({ words, hits, dates }: Sentence): Hit | undefined =>
  directHits(hits, 'advert').find(({ at, length }) => {
    const clause = words.filter((word) => word.clause === words[at]?.clause);
    const start = words.findIndex((word) => word === clause[0]);
    const before = words.slice(start, at).filter(({ text }) => !/^(?:an?|just)$/.test(text));
    const after = clause.slice(at + length - start);
    const isHead =
      after.length < 2 || after.slice(0, 3).some(({ text }) => /^(?:from|by|von|de)$/.test(text));
    // A single word, such as "Marketing", may only say whose work it is.
    return (
      words.length > 1 &&
      dates.length === 0 &&
      before.length <= MOST_WORDS_BEFORE &&
      before.every(isContent) &&
      isHead
    );
  });

/** "No action is needed" speaks of the whole reminder. "The photo is optional" speaks of a part. */
const asksNothing = (sentence: Sentence): Hit | undefined =>
  wordsOutside(sentence, ['harmless']).filter(isContent).length <= 1
    ? directHits(sentence.hits, 'harmless').find(({ length }) => length > 1)
    : undefined;

/** "It will be paid automatically" speaks of money and the future, yet asks nothing unless it has a catch. */
const runsByItself = ({ words, hits }: Sentence): boolean =>
  has(hits, 'automatic') &&
  !has(hits, 'problem') &&
  !has(hits, 'action') &&
  words.every(({ text }) => text === 'will' || !open.has(text));

/**
 * People do not call themselves "you", so such a title was copied from a message. Any word for advertising in
 * the detail then describes that message, provided that nothing in either is serious.
 */
function salesPitch({ parsed: { title, detail, money }, details, now }: Evidence): TestFailure | null {
  const [sign] = directHits(detail.hits, 'advert');
  if (!sign || money || !title.words.some(({ text }) => /^you(?:r|re)?$/.test(text))) return null;
  if ((['stakes', 'duty', 'problem'] as const).some((cue) => has(title.hits, cue))) return null;
  if (has(detail.hits, 'action') || details.some((sentence) => mayDemand(sentence, now.today))) return null;
  return { test: 'Notification', margin: sign.weight, phrase: sign.phrase, stated: true };
}

/** A title that begins "no need to" records that the step was dropped. */
function droppedByTitle({ clauses, details, now }: Evidence): TestFailure | null {
  const sign = directHits(clauses[0]?.hits ?? [], 'released').find(({ at }) => at === 0);
  if (!sign || [...clauses, ...details].some((part) => mayAsk(part, now.today))) return null;
  return { test: 'No-stakes', margin: sign.weight, phrase: sign.phrase, stated: true };
}

/**
 * A title copied from mail can sound urgent while the detail says that it is advertising or asks nothing. The
 * detail is believed when none of its other sentences may ask for something.
 */
export function disownedBy(evidence: Evidence): TestFailure | null {
  const { details, parsed, reminder, todo, parcel, now } = evidence;
  if (todo || parcel || reminder.checklist.length > 0) return null;
  const orders = parsed.acts || parsed.event || has(parsed.title.hits, 'problem');
  const sign = details
    .map((sentence) => advertLabel(sentence) ?? (orders ? undefined : asksNothing(sentence)))
    .find(Boolean);
  if (!sign) return droppedByTitle(evidence) ?? salesPitch(evidence);
  const asks = (sentence: Sentence): boolean =>
    sentence.hits.includes(sign)
      ? mayDemand(sentence, now.today)
      : mayAsk(sentence, now.today) && !runsByItself(sentence);
  return details.some(asks)
    ? null
    : { test: 'Notification', margin: sign.weight, phrase: sign.phrase, stated: true };
}

/** Words in the detail or a message that may hold something owed, although the title reads like noise. */
export function owedBeside(
  { parsed, details, news, now }: Evidence,
  { test, stated }: TestFailure,
): Sentence | null {
  if (news?.kind === 'may-ask' && (test !== 'Watch' || mayDemand(news.sentence, now.today)))
    return news.sentence;
  if (
    news?.kind === 'other' &&
    test !== 'Watch' &&
    !SIGNS_OF_NOISE.some((cue) => has(news.sentence.hits, cue, 2))
  )
    return news.sentence;
  if (stated) return null;
  // A guess from the title's shape or from one weak word is too little to pass over a detail that is not understood.
  const guessed = !SIGNS_OF_NOISE.some((cue) => has(parsed.hits, cue, 4)) && !has(parsed.hits, 'casual');
  const mayBeOwed = (sentence: Sentence): boolean => {
    if (test === 'Watch' && has(sentence.hits, 'moot')) return false;
    // A place beside a notice may be where something waits to be collected, and a sum may be owed.
    const isInert = !has(sentence.hits, 'parcelTask') && !(guessed && parsed.money);
    if (isInert && isParticulars(sentence) && !mayDemand(sentence, now.today)) return false;
    const isNoise = test === 'Watch' || SIGNS_OF_NOISE.some((cue) => has(sentence.hits, cue, 2));
    // A notice can hide anything in a statement. Beside the user's own want or musing, a statement is context.
    const isStatement = !isNoise && !isLabel(sentence);
    if ((!isNoise && guessed) || (isStatement && test === 'Notification')) return true;
    return (test === 'Notification' || isStatement ? mayAsk : mayDemand)(sentence, now.today);
  };
  return details.find(mayBeOwed) ?? null;
}
