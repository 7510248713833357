import type { Item } from '../../../../src-shared/records';
import type { Day, Due } from '../../../../src-shared/time/day';
import { dayOf, timeOf } from '../../../../src-shared/time/day';
import { directHits, has, hitsIn, type Hit } from './cues';
import { datesIn, latest, type TextDate } from './dates';
import type { Cue } from './vocabulary';
import { CLOSING_TIMES } from './vocabulary/events';
import { DETERMINERS, HANDOVER_WORDS, PURPOSE_WORDS, SETTINGS } from './vocabulary/grammar';
import { wordsOf, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

export interface Passage {
  words: Word[];
  hits: Hit[];
  dates: TextDate[];
}

/** What a reminder's own words say, before any other record is consulted. */
export interface ParsedReminder {
  title: Passage;
  detail: Passage;
  /** Of title and detail together. */
  hits: Hit[];
  dueAt: Due | null;
  written: Day;
  /** The due date, or else the date that the text gives. */
  due: Due | null;
  /** The last day that is named anywhere, however vaguely. */
  lastNamedDay: Day | null;
  deadline: boolean;
  /** The title tells the user to do something. */
  acts: boolean;
  money: boolean;
  event: boolean;
  /** The title ends in a question mark. */
  question: boolean;
  /** The title looks like a program's output: a percentage, a `key=value` or a leading `[tag]`. */
  machine: boolean;
  labels: string[];
}

const purposeWords = setOf(PURPOSE_WORDS);
const determiners = setOf(DETERMINERS);
const handovers = setOf(HANDOVER_WORDS);
const settings = setOf(SETTINGS);
const ORDINAL = /^\d{1,3}(?:st|nd|rd|th)$/;
const CURRENCY = /^(?:[£$€]|chf|eur|euros?|usd|gbp|dollars|pounds|quid)$/;
const CLOCK = /^\d\d?(?::\d\d(?:[ap]m)?|(?:\.\d\d)?[ap]m|h(?:\d\d)?)$/;

export const isCurrency = (word: Word | undefined): boolean => CURRENCY.test(word?.text ?? '');
export const isClock = (word: Word): boolean => CLOCK.test(word.text);

export function passageOf(text: string, written: Day): Passage {
  const words = wordsOf(text);
  return { words, hits: hitsIn(words), dates: datesIn(words, written) };
}

function dateInText(title: Passage, detail: Passage, written: Day, event: boolean): Day | null {
  const deadlines = [...title.dates, ...detail.dates].filter((date) => date.deadline);
  if (deadlines.length > 0) return deadlines.map((date) => date.day).sort()[0] ?? null;
  const plain = ({ dates }: Passage): Day | null =>
    latest(dates.filter((date) => !date.vague && date.day >= written).map((date) => date.day));
  return plain(title) ?? (event || has(detail.hits, 'duty') ? plain(detail) : null);
}

/** "Hamlet at the Mill, 4 June": a thing and its time or place, with no verb and nothing to hand over. */
function isOccasion({ words, hits, dates }: Passage, dueAt: Due | null): boolean {
  const busy = (['action', 'pressure', 'problem', 'parcelTask', 'cryptic'] as const).some((cue) =>
    has(hits, cue),
  );
  if (busy || determiners.has(words[1]?.text ?? '')) return false;
  if (words.some((word) => isCurrency(word) || handovers.has(word.text) || purposeWords.has(word.text)))
    return false;
  if (directHits(hits, 'stakes').some((hit) => !settings.has(hit.phrase))) return false;
  // A task usually has a bare date, while an event also names a weekday, an hour or who it is with.
  const framed = has(hits, 'event') || words.some(isClock);
  const company = words.some(({ text }) => text === 'with' || text === 'w');
  if (dates.some((date) => !date.vague && date.length > (company ? 0 : framed ? 1 : 2))) return true;
  if (dueAt === null) return false;
  const placed = words.some(
    (word, at) =>
      (word.text === 'at' || word.text === 'with') &&
      words.slice(at + 1, at + 3).some((next) => next.capital),
  );
  const timed = timeOf(dueAt) !== null && !CLOSING_TIMES.includes(timeOf(dueAt) ?? '');
  // A chore has a time as often as an event has, so the title must also name somebody or something, or hint at one.
  const named = framed || company || words.slice(1).some((word) => word.capital);
  return (timed && named) || placed || (words.length <= 3 && ORDINAL.test(words.at(-1)?.text ?? ''));
}

/** "Lunch with Ada" is an event. "Slides for the workshop" and "book lunch" are work that mentions one. */
function isEvent(title: Passage, dueAt: Due | null): boolean {
  const { words, hits, dates } = title;
  const headed = directHits(hits, 'event').some(
    (hit) => hit.weight > 1 && words[hit.at]?.clause === 0 && words[hit.at + hit.length]?.clause === 1,
  );
  if (
    (has(hits, 'paperwork') && !(headed && words.some(isClock))) ||
    has(hits, 'duty') ||
    dates.some((date) => date.deadline)
  )
    return false;
  if (directHits(hits, 'action').some((hit) => words[hit.at]?.clause === 0)) return false;
  const first = (cue: Cue): boolean => directHits(hits, cue).some((hit) => hit.at === 0 && hit.weight > 1);
  if (first('Open-loop') || first('No-stakes') || (first('Want/courtesy') && has(hits, 'stakes')))
    return false;
  const noun = directHits(hits, 'event').find((hit) => hit.weight > 1);
  if (noun) return !words.slice(0, noun.at).some((word) => purposeWords.has(word.text));
  if (isOccasion(title, dueAt)) return true;
  const clock = words.some(isClock);
  const timed = clock || (dueAt !== null && timeOf(dueAt) !== null);
  if (has(hits, 'stakes') && !has(hits, 'event')) return false;
  return !has(hits, 'action') && ((timed && has(hits, 'event')) || (clock && dates.length > 0));
}

/** An import of a board adds this line to the detail. It repeats the labels, and says nothing about the task. */
const LABEL_TITLES = /^- label titles: .*\)$/m;

export const withoutLabelTitles = (detail: string): string => detail.replace(LABEL_TITLES, '');

export const textOf = ({ description, notes, due, labels }: Item) => ({
  title: description,
  detail: notes,
  dueAt: due,
  labels,
});

export function parseReminder(
  text: { title: string; detail?: string; dueAt?: Due | null; labels?: string[] },
  written: Day,
): ParsedReminder {
  const title = passageOf(text.title, written);
  const detail = passageOf(withoutLabelTitles(text.detail ?? ''), written);
  const dueAt = text.dueAt ?? null;
  const dates = [...title.dates, ...detail.dates];
  const event = isEvent(title, dueAt);
  return {
    title,
    detail,
    hits: [...title.hits, ...detail.hits],
    dueAt,
    written,
    due: dueAt ?? dateInText(title, detail, written, event),
    lastNamedDay: latest([dueAt && dayOf(dueAt), ...dates.map((date) => date.day)]),
    deadline: dates.some((date) => date.deadline),
    acts: has(title.hits, 'action'),
    money: title.words.some(isCurrency) || detail.words.some(isCurrency),
    event,
    question: text.title.trimEnd().endsWith('?'),
    machine: /\d ?%|\w=\S|^\[/.test(text.title),
    labels: text.labels ?? [],
  };
}
