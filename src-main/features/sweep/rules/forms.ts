import type { FailedTest } from '../../../../src-shared/records/sweep';
import { directHits, has, mentions } from './cues';
import type { ParsedReminder } from './parse-reminder';
import * as grammar from './vocabulary/grammar';
import { stemOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

const theirSteps = setOf(grammar.OTHERS_VERBS);
const questionOpeners = setOf(grammar.QUESTION_OPENERS);
const reportingVerbs = setOf(grammar.REPORTING_VERBS);
const notPast = setOf(grammar.NOT_PAST);
const firstPerson = setOf(grammar.FIRST_PERSON);
const solitaryVerbs = setOf(grammar.SOLITARY_VERBS);
const negations = setOf(grammar.NEGATIONS);
const family = setOf(grammar.FAMILY_WORDS);
const MAIL_LABEL = /mail|newsletter|notification|alert|promo|fyi/i;
/** A shorter sentence is a private note rather than an announcement. */
const LEAST_FOR_REPORT = 5;

/** "Ines to send the draft", "Ines is going to ask": the subject is somebody else. */
function othersAct({ title: { words, hits }, acts, event }: ParsedReminder): boolean {
  if (acts || !words[0]?.capital || firstPerson.has(words[0].text)) return false;
  if (hits.some((hit) => hit.at === 0 && hit.cue === 'paperwork')) return false;
  const rest = words
    .slice(1, 5)
    .map((word) => word.text)
    .join(' ');
  if (!event && grammar.UNDERTAKINGS.some((phrase) => rest.startsWith(`${phrase} `))) return true;
  const to = words.findIndex((word) => word.text === 'to');
  if (to < 1 || to > 4 || words[to]?.leads || words[to]?.clause !== 0) return false;
  return theirSteps.has(words[to + 1]?.text ?? '');
}

/** The reminder has no due date, and no wording of a serious subject, a demand or a problem. */
const hasNoUrgency = ({ hits, dueAt, deadline }: ParsedReminder): boolean =>
  dueAt === null &&
  !deadline &&
  !(['stakes', 'duty', 'pressure', 'cryptic', 'problem'] as const).some((cue) => has(hits, cue));

const isReporting = ({ text, leads }: Word): boolean =>
  !leads && (reportingVerbs.has(text) || (text.endsWith('ed') && !notPast.has(text)));

/** "Acme has moved its shop": news about others, in which the user does nothing. */
function announces({ title: { words }, hits, labels, machine, event, due }: ParsedReminder): boolean {
  if (has(hits, 'action') || mentions(hits, 'parcelTask') || (event && due !== null)) return false;
  if (words.some((word) => negations.has(word.text))) return false;
  if (machine || labels.some((label) => MAIL_LABEL.test(label))) return true;
  if (due !== null || has(hits, 'paperwork') || words.some((word) => firstPerson.has(word.text)))
    return false;
  return words.length >= LEAST_FOR_REPORT && words[0]?.capital === true && words.some(isReporting);
}

const isOpenQuestion = ({ title: { words }, question, acts, money, lastNamedDay }: ParsedReminder): boolean =>
  (question || questionOpeners.has(words[0]?.text ?? '')) && !acts && !money && lastNamedDay === null;

/** Nothing is urgent, and no date, money or other person is named. Weak wording then counts for more. */
export function involvesNobodyElse(parsed: ParsedReminder): boolean {
  const { words, hits } = parsed.title;
  return (
    hasNoUrgency(parsed) &&
    !parsed.money &&
    parsed.lastNamedDay === null &&
    !words.some(
      (word) => (word.capital && !word.leads && word.text !== 'i') || family.has(stemOf(word.text)),
    ) &&
    directHits(hits, 'action').every((hit) => solitaryVerbs.has(words[hit.at]?.text ?? ''))
  );
}

/** What the shape of the title says for a test, whatever its subject. */
export function formOf(parsed: ParsedReminder, test: FailedTest): number {
  if (test === 'Watch') return othersAct(parsed) ? 4 : 0;
  if (test === 'Open-loop') return hasNoUrgency(parsed) && isOpenQuestion(parsed) ? 2 : 0;
  if (test === 'Notification') return hasNoUrgency(parsed) && announces(parsed) ? 2 : 0;
  return 0;
}
