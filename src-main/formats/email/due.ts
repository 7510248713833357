// Finds the one date that an e-mail sets for its reader. Quick-add's grammar reads the words after each ground,
// because it knows when it has understood only a part.
import { bareSubject, isForwardSubject, isReplySubject } from '../../../src-shared/text/mail';
import { readLine } from '../../../src-shared/language/quick-add/read-line';
import type { MailDue } from '../../../src-shared/records/message-schema';
import { shorten } from '../../../src-shared/text';
import { dayOf, daysBetween, type Due } from '../../../src-shared/time/day';
import type { Moment } from '../../../src-shared/time/moment';
import { GROUNDS, reaches, type Ground } from './grounds';
import { statesMove } from './moves';
import { splitForward } from './quotes';
import { clausesOf, sentencesOf } from './sentences';
import { forwardedOn, type WrittenOn } from './written-on';

const LIMIT = /\b(?:by|before|within)\b/i;
/** These mark one end of a stretch of time, which is no day to act on. */
const STRETCH = /^(?:from|until|till|since|after|starting)\b/i;
/** Without a year, the grammar takes every date to lie ahead. These words say that it does not. */
const PAST = /\b(?:was|were|had(?! to)|went|missed|ago|overdue|thanks? (?:you )?for|following|enjoyed)\b/i;
/** Before a date, these take it back or leave it open. */
const DOUBT_BEFORE = /\b(?:not|no|never|cannot|cancell?ed|cancellation|instead of|might|maybe)\b|n't\b/i;
/** The same after a date. What follows a comma, as in “, or a fee applies”, is about something else. */
const DOUBT_AFTER =
  /^ or (?:on |by |the |next )?(?:\d|\w+day\b)|^ (?:is|has|does|will)(?: not|n't| no longer)\b|^,? (?:is|was|has been)(?: now| already)? paid\b|^[^,]*\b(?:cancell?ed|postponed|moved|rescheduled|unless|(?:been|was) (?:paid|received|waived))\b/i;
const CONDITION = /^(?:if|should you|in case|unless|to (?:cancel|reschedule|change))\b/i;
const NOTHING_TO_DO =
  /^(?!.*\bif\b).*\b(?:no (?:further )?action (?:is )?(?:needed|required)|nothing (?:for you )?to do|(?:no|not|n['’]t) need to do anything)|^(?:this|it)(?: is|['’]s| has been)(?: already| now)? paid(?:[,.!]|$)/i;
/** A receipt repeats the day on which the bill was due. A day that lies ahead is that of the next one. */
const RECEIPT =
  /^(?:we(?: have|['’]ve)? received your payment|thanks?(?: you)? for (?:your payment|paying)|payment received|(?:\w+ )?status: paid\b)/i;
const ONLY_A_TIME =
  /^(?:\b(?:at|by|before|noon|midday|[ap]\.?m)\b|\d\d?(?:[:.]\d\d)?(?:[ap]\.?m)?\b|[ .])*$/i;
/** A date without a year that is further ahead than this more likely lies just behind. */
const FARTHEST_DAYS = 270;
const LONGEST_SENTENCE = 400;
/** A message that asks or announces more than this is no single request. */
const MOST_GROUNDS = 60;
const MOST_FORWARDS = 3;

export interface DueReading {
  due: MailDue | null;
  /** Says why there is no date although the text may name one. */
  note: string | null;
}

const NONE: DueReading = { due: null, note: null };

/** A ground where it stands in a sentence. */
interface Claim {
  ground: Ground;
  sentence: string;
  /** The clause up to the ground's end, and the words from which the date is read. */
  lead: string;
  rest: string;
}

function claimsIn(sentence: string, topic: string): Claim[] {
  const clauses = clausesOf(sentence.slice(0, LONGEST_SENTENCE));
  return clauses.flatMap((clause, at) =>
    GROUNDS.flatMap((ground) => {
      const match = ground.lead.exec(clause);
      if (!match || ground.topic?.test(topic) === false) return [];
      const end = match.index + match[0].length;
      // In “By Friday, please send it”, the date comes first.
      const opening = /^(?:by|before|no later than|on) [^,]+$/i.exec(clauses[at - 1] ?? '');
      const rest =
        opening && ground.kind === 'deadline' && ground.reach !== 'next'
          ? ` ${opening[0]}`
          : clause.slice(end);
      return { ground, sentence, lead: clause.slice(0, end), rest };
    }),
  );
}

/** The grammar reads no date from a line that would be left without a title. */
const TITLE = 'Do it ';

function readPhrase(text: string, now: Moment, locale = 'en-US') {
  const line = TITLE + text;
  const { due, highlights, unread, problem, repeat } = readLine(line, { now, locale });
  const phrases = highlights.filter(({ meaning }) => meaning === 'due');
  const words = [...phrases.map(({ start, end }) => line.slice(start, end)), ...unread].join(' ');
  const start = phrases[0]?.start ?? line.indexOf(unread[0] ?? '');
  return {
    due: unread.length > 0 || problem ? null : due,
    words: repeat ? '' : words,
    before: line.slice(TITLE.length, start),
    after: line.slice(phrases.at(-1)?.end ?? line.length),
  };
}

/** `at` is null when the date is in any way uncertain. */
type Finding = Omit<MailDue, 'at'> & { at: Due | null; words: string };

/** Null when no date is tied to the ground. */
function readClaim({ ground, sentence, lead, rest }: Claim, [earliest, latest]: WrittenOn): Finding | null {
  const { kind, reach } = ground;
  const text = rest
    .replace(/\b(?:no|not) later than\b|\bon or before\b/gi, 'by')
    .replace(/,? \(?(?:instead of|rather than|not) .*| instead$|,? (?:please|at the latest)$/i, '')
    .replace(/^(?: is)?:? */, '');
  const { due, words, before, after } = readPhrase(text, latest);
  const isLimit = LIMIT.test(words) || /\b(?:by|before) $/i.test(before);
  if (words === '' || STRETCH.test(words) || !reaches(ground, before, isLimit)) return null;
  // “If you have questions, call me on Monday” offers something, and asks nothing.
  if (CONDITION.test(sentence) && !isLimit && reach !== 'next') return null;

  // The sender's country is unknown, so 4/9 has to mean the same day in both orders.
  const isOneDay = [readPhrase(text, latest, 'en-GB'), readPhrase(text, earliest)].every(
    (each) => each.due === due,
  );
  const other = readPhrase(`${before} ${after}`, latest).words;
  const hasRival = other !== '' && (LIMIT.test(other) || !(isLimit || reach === 'next'));
  const isDoubted =
    DOUBT_BEFORE.test(
      `${lead} ${before}`.replace(/\b(?:do not|don't) forget\b|\bno\.? ?\d|^.*[,:] (?=\w)/gi, ''),
    ) ||
    DOUBT_AFTER.test(after) ||
    (kind === 'move' && !statesMove(sentence, `${lead.replace(/^.*[,:] /, '')} ${text.replace(/,.*/, '')}`));
  const isPast = kind !== 'move' && PAST.test(`${lead} ${before} ${kind === 'appointment' ? after : ''}`);
  // A bill stays owed after its day, but an appointment does not.
  const isPlaced = (at: Due) =>
    /\d{4}/.test(words)
      ? kind === 'deadline' || dayOf(at) >= earliest.today
      : !isPast &&
        daysBetween(latest.today, at) <= FARTHEST_DAYS &&
        (kind === 'deadline' || !ONLY_A_TIME.test(words));
  const isCertain =
    due !== null &&
    sentence.length <= LONGEST_SENTENCE &&
    isOneDay &&
    !hasRival &&
    !isDoubted &&
    isPlaced(due);
  return { kind, sentence, words, at: isCertain ? due : null };
}

const quoted = (findings: Finding[]): string =>
  [...new Set(findings.map(({ words }) => `“${shorten(words, 40)}”`))].slice(0, 3).join(' and ');

function agreed(findings: Finding[]): DueReading {
  const unsure = findings.filter(({ at }) => at === null);
  // A day and a time on that day agree, and the time says more. So does the text, compared with the subject.
  const fullest = findings.toSorted((a, b) => (a.at?.length ?? 0) - (b.at?.length ?? 0)).at(-1);
  if (unsure.length > 0 || !fullest?.at)
    return { due: null, note: `Tend is not sure what ${quoted(unsure)} means here` };
  const { at, kind, sentence } = fullest;
  return findings.every((each) => at.startsWith(each.at ?? ''))
    ? { due: { at, kind, sentence }, note: null }
    : { due: null, note: `It names more than one date: ${quoted(findings)}` };
}

/** A move counts first, then a deadline, an appointment, and last a deadline that holds only in some case. */
const rankOf = ({ kind, sentence }: Finding): number =>
  CONDITION.test(sentence) ? 3 : ['move', 'deadline', 'appointment'].indexOf(kind);

/** Null when the text has no grounds for a date, and does not rule one out. */
function readText(subject: string, text: string, written: WrittenOn): DueReading | null {
  // The subject of a reply or a forward was written on some earlier day.
  const sentences = [...(bareSubject(subject) === subject ? [subject] : []), ...sentencesOf(text)];
  const topic = `${isReplySubject(subject) ? 'reply' : 'first'}\n${subject}\n${text}`;
  const claims = sentences.flatMap((sentence) => claimsIn(sentence, topic));
  if (claims.length > MOST_GROUNDS) return { due: null, note: 'It is too long to tell its date' };
  const asksNothing = sentences.some((sentence) => NOTHING_TO_DO.test(sentence));
  const isReceipt = sentences.some((sentence) => RECEIPT.test(sentence));
  const findings = claims
    .filter(({ ground }) => !asksNothing || ground.kind !== 'deadline')
    .flatMap((claim) => readClaim(claim, written) ?? [])
    .filter(({ at }) => !isReceipt || !at || dayOf(at) > written[0].today);
  if (findings.length === 0) return asksNothing ? NONE : null;
  const first = Math.min(...findings.map(rankOf));
  return agreed(findings.filter((finding) => rankOf(finding) === first));
}

/** The sender's own words count first. What they forward is read from the day on which it was written. */
export function readDue(subject: string, body: string, written: WrittenOn, depth = 0): DueReading {
  const forward = splitForward(body);
  const isForward = isForwardSubject(subject);
  // With no line between them, the note cannot be told from what is forwarded.
  if (!forward)
    return readText(subject, body, isForward && depth === 0 ? forwardedOn('', written) : written) ?? NONE;
  const { note, heading, text } = forward;
  const own = readText(subject, note, written);
  // Under a forwarded reply lies the rest of its thread, which it may have overtaken.
  const goesDeeper = depth === 0 || note.trim() === '' || isForward;
  if (own || !goesDeeper || depth === MOST_FORWARDS) return own ?? NONE;
  const inner = /^\*?subject:\*?\s*(.*)/im.exec(heading)?.[1] ?? bareSubject(subject);
  return readDue(inner, text, forwardedOn(heading, written), depth + 1);
}
