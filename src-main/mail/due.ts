// Finds the one date that an e-mail sets. Quick-add's grammar reads each phrase, because it knows when it has
// understood only a part.
import { tzOffset } from '@date-fns/tz';
import { bareSubject, isForwardSubject } from '../../src-shared/mail';
import { readLine } from '../../src-shared/quick-add/read-line';
import { oneLine, shorten } from '../../src-shared/text';
import { DAY_MS, dayOf, daysBetween, type Due } from '../../src-shared/time/day';
import { momentAt, type Moment } from '../../src-shared/time/moment';
import type { ParsedEmail } from './parse';
import { aboveEarlierMessage } from './quotes';

const DEADLINE = /\b(?:by|before|due|deadline|no later than|expires?|ends|closes|within)\b/i;
const OCCASION =
  /\b(?:appointment|book(?:ed|ing)|reserv\w+|scheduled|confirmed|arriv(?:e|es|ing|al)|expected|estimated|will|renews|starts|see you|please|(?:can|could) you)\b/i;
/** Without a year, the grammar takes every date to lie ahead. These words say that it does not. */
const PAST = /\b(?:was|were|had|sent|paid|placed|ordered|dated|issued|since|last|ago|overdue|expired)\b/i;
/** Before a date, these take it back or leave it open. */
const DOUBT_BEFORE = /\b(?:not|no longer|cannot|cancell?ed|instead of|or)\b|n['’]t\b/i;
/** The same after a date. What follows a comma, as in “, or a fee applies”, is about something else. */
const DOUBT_AFTER =
  /^ or\b|^ (?:is|has|does|will)(?: not|n['’]t| no longer)\b|\b(?:cancell?ed|postponed|unless)\b/i;
/** A date without a year that is further ahead than this more likely lies just behind. */
const FARTHEST_DAYS = 270;
const LONGEST_SENTENCE = 400;
/** A message with more sentences of this kind is no single request. */
const MOST_SENTENCES = 30;

export interface DueReading {
  dueAt: Due | null;
  /** Says why there is no date although the text may name one. */
  note: string | null;
}

/** When it was sent, by the sender's own clock, because that is the day that “tomorrow” counts from. */
export function sentMoment({ email, utcOffset }: ParsedEmail, zone: string): Moment {
  const instant = new Date(email.receivedAt);
  const ahead = utcOffset === null ? 0 : utcOffset - tzOffset(zone, instant);
  return momentAt(+instant + ahead * 60_000, zone);
}

/** Lines that a mail program has wrapped are joined again. */
const sentencesOf = (text: string): string[] =>
  text
    .replace(/(?<=[^\n]{55})\n(?=[^\n])|\n(?=\p{Ll})/gu, ' ')
    .split(/\n|(?<=[.!?])(?<!\b(?:[ap]\.m|no|Dr|Mrs?|Ms|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.) +/i)
    .map(oneLine);

/** Null when the sentence names no date. `due` is null when it names one that is in any way uncertain. */
function readSentence(sentence: string, sentAt: Moment[]): { due: Due | null; words: string } | null {
  const text = sentence
    .replace(/\bno later than\b/gi, 'by')
    .replace(/\b(?:due date|deadline)(?: is|:)|\bdue:/gi, 'due')
    .replace(/["“”]|[.!?]+$/g, '');
  // The grammar reads no date from a line that would be left without a title.
  const line = `Do ${text}`;
  // The sender's country is unknown, so 4/9 has to mean the same day in both orders.
  const readings = sentAt.flatMap((now) =>
    ['en-US', 'en-GB'].map((locale) => readLine(line, { now, locale })),
  );
  const [reading] = readings;
  const [now] = sentAt;
  if (!reading || !now) return null;
  const phrases = reading.highlights.filter(({ meaning }) => meaning === 'due');
  const words = [...phrases.map(({ start, end }) => line.slice(start, end)), ...reading.unread].join(' ');
  if (words === '' || reading.repeat) return null;
  const { due } = reading;
  const hasYear = /\d{4}/.test(words);
  const isCertain =
    due !== null &&
    sentence.length <= LONGEST_SENTENCE &&
    readings.every((each) => each.due === due && each.unread.length === 0 && !each.problem) &&
    readLine(reading.title, { now, locale: 'en-US' }).due === null &&
    !DOUBT_BEFORE.test(line.slice(0, phrases[0]?.start).replace(/\b(?:do not|don['’]t) forget\b/i, '')) &&
    !DOUBT_AFTER.test(line.slice(phrases.at(-1)?.end)) &&
    (hasYear || (!PAST.test(text) && daysBetween(now.today, due) <= FARTHEST_DAYS));
  return { due: isCertain ? due : null, words };
}

const quoted = (phrases: string[]): string =>
  [...new Set(phrases)]
    .slice(0, 3)
    .map((words) => `“${shorten(words, 40)}”`)
    .join(' and ');

function agreedDate(sentences: string[], sentAt: Moment[]): DueReading | null {
  if (sentences.length > MOST_SENTENCES) return { dueAt: null, note: 'It is too long to tell its date' };
  const found = sentences.flatMap((each) => readSentence(each.slice(0, LONGEST_SENTENCE + 1), sentAt) ?? []);
  if (found.length === 0) return null;
  const unsure = found.filter(({ due }) => due === null).map(({ words }) => words);
  if (unsure.length > 0) return { dueAt: null, note: `Tend is not sure what ${quoted(unsure)} means here` };
  // A day and a time on that day agree, and the time says more.
  const dues = [...new Set(found.flatMap(({ due }) => due ?? []))].sort();
  const [first = '', ...others] = dues;
  if (others.length === 0 || (others.length === 1 && dayOf(others[0] ?? '') === first))
    return { dueAt: others[0] ?? first, note: null };
  return { dueAt: null, note: `It names more than one date: ${quoted(found.map(({ words }) => words))}` };
}

/** A deadline counts first, and otherwise the date of an occasion or a request. */
export function readDue(parsed: ParsedEmail, zone: string): DueReading {
  const { subject, body } = parsed.email;
  if (!parsed.isWhole) return { dueAt: null, note: 'It is too long to read in full' };
  const sent = sentMoment(parsed, zone);
  // When the day of writing is unknown, only a date that reads the same from another day is certain.
  const anyDay = [sent, momentAt(Date.parse(sent.instant) - 400 * DAY_MS, zone)];
  const sentAt = parsed.isDated ? [sent] : anyDay;
  const note = isForwardSubject(subject) ? aboveEarlierMessage(body) : body;
  // The subject of a reply or a forward, like the forwarded text, was written on some earlier day.
  const isOwnSubject = bareSubject(subject) === subject;
  const own = [
    ...(isOwnSubject ? [subject] : []),
    ...sentencesOf(note).filter((line) => !line.startsWith('>')),
  ];
  const forwarded = sentencesOf(body.slice(note.length));
  return (
    agreedDate(
      own.filter((each) => DEADLINE.test(each)),
      sentAt,
    ) ??
    agreedDate(
      own.filter((each) => each === subject || OCCASION.test(each)),
      sentAt,
    ) ??
    agreedDate(
      forwarded.filter((each) => DEADLINE.test(each)),
      anyDay,
    ) ?? { dueAt: null, note: null }
  );
}
