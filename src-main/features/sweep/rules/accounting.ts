import { directHits, has, mentions } from './cues';
import type { Evidence } from './evidence';
import {
  isArrivalNote,
  isBackground,
  isDropOffPlace,
  isExpiry,
  isFinishedReport,
  isPlainSubject,
  isHarmlessNote,
  isTakenBack,
  isThanks,
  namesAnotherDoor,
  newWords,
  ON_ITS_WAY,
} from './known-forms';
import { statusRemark } from './linked-todo';
import { namesPart } from './owing';
import { isParticulars } from './particulars';
import { clausesOf, type Sentence } from './sentences';
import { PAST_TRANSIT } from './vocabulary/parcels';
import { contentOf, isContent, stemOf, wordsOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

export type Proof = 'checklist' | 'todo' | 'parcel';

/** An aside in a title, such as a colour or a place in brackets, has at most this many words. */
const LONGEST_ASIDE = 2;
/** A question mark, or any emoji but a tick. */
const DOUBT = /\?|(?![✅✔☑])\p{Extended_Pictographic}/u;
const GOODS_LEADS = setOf('the of your my a');
const ARRIVED = setOf(PAST_TRANSIT);
const PLACE_LEADS = setOf('to at with in');

/** The words that the proof vouches for. Ticks vouch for the title's subject, but not for its verb. */
function coveredBy({ reminder, todo }: Evidence, proof: Proof, subject: Sentence[]): Set<string> {
  const steps = reminder.checklist.filter(({ done }) => done).map(({ title }) => title);
  const named = subject.flatMap(({ words, hits }) => {
    const verbs = proof === 'checklist' ? directHits(hits, 'action').map(({ at }) => at) : [];
    return words.filter((_, at) => !verbs.includes(at));
  });
  return contentOf([...named, ...wordsOf([...steps, todo?.done ? todo.description : ''].join('\n'))]);
}

/** Whether a sentence has one of the few forms that are known to leave nothing to do. */
function isAccounted(sentence: Sentence, covered: Set<string>, proof: Proof, evidence: Evidence): boolean {
  const { parsed, now } = evidence;
  if (DOUBT.test(sentence.text)) return false;
  const words = newWords(sentence, covered);
  if (sentence.dates.some(({ day, vague }) => day >= now.today && !(vague && proof === 'parcel')))
    return false;
  const renews = parsed.title.words.some(({ text }) => stemOf(text) === 'renew');
  if (renews && isExpiry(words)) return true;
  const isParcel = proof === 'parcel';
  if (
    isParticulars(sentence, covered, isParcel ? ON_ITS_WAY : []) &&
    !(isParcel && namesAnotherDoor(sentence))
  )
    return true;
  if (mentions(sentence.hits, 'problem')) return false;
  if (isParcel)
    return isDropOffPlace(sentence) || isArrivalNote(sentence, newWords(sentence, covered, ON_ITS_WAY));
  return words.length === 0 || isThanks(words) || isFinishedReport(sentence, words);
}

/** The words of a parcel's title that do not name the goods: those behind its verb, or from a place onwards. */
function besidesGoods({ words, hits }: Sentence): Word[] {
  const verb = hits.find((hit) => hit.cue === 'transit');
  const rest = verb ? words.slice(verb.at + verb.length) : words;
  // "DPD bringing the router" and "delivery of cat litter" name the goods behind the verb.
  if (verb && !GOODS_LEADS.has(rest[0]?.text ?? '')) return rest;
  const place = rest.findIndex(({ text }) => PLACE_LEADS.has(text));
  return place < 0 ? [] : rest.slice(place);
}

/** "Kettle delivered", as opposed to "kettle being delivered". */
const reportsArrival = ({ words }: Sentence): boolean =>
  words.some(({ text }, at) => ARRIVED.has(text) && !/^(?:be|being)$/.test(words[at - 1]?.text ?? ''));

/**
 * In "Kettle arriving on Monday" anything may name the goods, but the rest must be a known form. Somebody who
 * notes a parcel that has already come may be noting what is wrong with it, so then every word must be known.
 */
function isPlainDelivery(clause: Sentence): boolean {
  const rest = reportsArrival(clause) ? clause.words : besidesGoods(clause);
  const words = newWords(clause, new Set(), ON_ITS_WAY).filter((word) => rest.includes(word));
  // "Will be delivered" is how a parcel is announced, and says nothing unsettled.
  const announced = {
    ...clause,
    words: clause.words.map((word) => (word.text === 'will' ? { ...word, text: 'is' } : word)),
  };
  return isPlainSubject(announced, ON_ITS_WAY) && isArrivalNote(clause, words);
}

/** "Keys: one is with me" and "Cleaner, unpaid" say how things stand, rather than name a step. */
const isReport = ({ words, hits }: Sentence): boolean =>
  !has(hits, 'action') &&
  (has(hits, 'duty') ||
    has(hits, 'problem') ||
    words.some(({ text }) => /^(?:is|are|was|were|has|have)$/.test(text)));

/** In "photos of the damaged screen", the problem only tells which thing is meant. */
const statesProblem = ({ words, hits }: Sentence): boolean =>
  directHits(hits, 'problem').some(({ at }) => !GOODS_LEADS.has(words[at - 1]?.text ?? ''));

/** "Claim rejected", "Report 1 of 3" and "Flight on 2 May" say more than what the finished work was about. */
const outlastsWork = (clause: Sentence, { parsed, now }: Evidence): boolean =>
  DOUBT.test(clause.text) ||
  namesPart(clause) ||
  (!parsed.acts && statesProblem(clause)) ||
  (!parsed.acts && clause.dates.some(({ day, vague, deadline }) => day >= now.today && !vague && !deadline));

/** A step can carry a note, as in "Draft (Priya still has to sign)". The tick vouches for the step alone. */
function noteOnStep({ reminder, parsed, clauses }: Evidence): Sentence | undefined {
  const matter = contentOf(clauses.flatMap(({ words }) => words));
  return reminder.checklist
    .flatMap(({ title }) => {
      const [step, ...notes] = clausesOf(title, parsed.written);
      return [
        ...(step && isTakenBack(step) ? [step] : []),
        ...notes.filter((note) => !isHarmlessNote(note, matter)),
      ];
    })
    .at(0);
}

/** The clauses of the title that name what the reminder is about, as opposed to remarks on it. */
function subjectOf(evidence: Evidence, proof: Proof): Sentence[] {
  const { clauses, reminder } = evidence;
  if (proof === 'parcel') {
    // Behind the clause that says it is coming, only a colon introduces the goods: "Order shipped: desk lamp".
    const verb = clauses.findIndex(({ hits }) => mentions(hits, 'transit'));
    const namesGoods = (clause: Sentence, at: number): boolean =>
      at <= verb || reminder.description.includes(`: ${clause.text}`);
    return clauses.filter((clause, at) => namesGoods(clause, at) && isPlainDelivery(clause));
  }
  // The subject is the first clause that is more than a name. A todo also covers any step within its matter.
  const first = Math.max(
    0,
    clauses.findIndex(({ words }) => words.some((word) => isContent(word) && !word.capital)),
  );
  const isStep = ({ words, hits }: Sentence): boolean => has(hits, 'action') || words.length <= LONGEST_ASIDE;
  return clauses.filter(
    (clause, at) =>
      isPlainSubject(clause) &&
      !outlastsWork(clause, evidence) &&
      (at === 0 || (!isReport(clause) && (at <= first || (proof === 'todo' && isStep(clause))))),
  );
}

/**
 * The first words of the title, detail, status or later messages that the proof does not account for. Only known
 * forms pass, so wording or a language that the rules have never met always ends up here.
 */
export function firstUnaccounted(evidence: Evidence, proof: Proof): Sentence | null {
  const { reminder, clauses, details, parsed, laterMessages } = evidence;
  const subject = subjectOf(evidence, proof);
  const covered = coveredBy(evidence, proof, subject);
  const remarks = [
    ...clauses.filter((clause) => !subject.includes(clause)),
    ...details.filter((sentence) => !(proof === 'todo' && parsed.acts && isBackground(sentence))),
    ...reminder.checklist.flatMap(({ title, done }) => (done ? [] : clausesOf(title, parsed.written))),
    ...[reminder.leftOff, reminder.workPlan, reminder.work?.goal ?? ''].flatMap((text) =>
      text ? clausesOf(text, parsed.written) : [],
    ),
    ...laterMessages.flatMap((message) => message.sentences),
  ];
  return (
    remarks.find((sentence) => !isAccounted(sentence, covered, proof, evidence)) ??
    noteOnStep(evidence) ??
    statusRemark(reminder, parsed.written) ??
    null
  );
}
