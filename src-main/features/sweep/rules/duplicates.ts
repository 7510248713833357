import { dayOf, daysBetween, type Day } from '../../../../src-shared/time/day';
import { directHits, has } from './cues';
import { months } from './dates';
import { isClock, isCurrency, type Passage, type ParsedReminder } from './parse-reminder';
import { LIGHT_VERBS, OBTAINING_VERBS } from './vocabulary/grammar';
import { addTo, contentOf, stemOf } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

/** What a reminder or todo is about, in the form in which two are compared to find duplicates. */
export interface Matter {
  subject: Set<string>;
  /** The subject words before the first comma or colon. */
  head: Set<string>;
  /** Every subject word of the title and the detail. */
  words: Set<string>;
  verb: string | null;
  names: Set<string>;
  numbers: Set<string>;
  /** Whose it is, as in "Mia's passport". */
  owners: Set<string>;
  /** What may tell two reminders with the same title apart: the detail's figures, names and labels. */
  detailNumbers: Set<string>;
  detailWords: Set<string>;
  amounts: Set<string>;
  /** Months named as a period, as in "rent for March". */
  periods: Set<string>;
  day: Day | null;
  /** The days that the title itself names, as in "babysitting on 8 May". Deadlines are left out. */
  namedDays: Set<string>;
  time: string | null;
  event: boolean;
  moved: boolean;
}

const lightVerbs = setOf(LIGHT_VERBS);
const obtaining = setOf(OBTAINING_VERBS);
const MOST_WORDS = 16;
/** A detail of up to this many words is a label, such as "for the van". */
const LONGEST_LABEL = 5;
const MOST_PER_KEY = 12;
const KEYS_SEARCHED = 3;
/** Deadlines this many days apart count as the same one. A week apart, they are probably a weekly task. */
const SAME_DEADLINE_DAYS = 6;

function figuresOf({ words, dates }: Passage): Pick<Matter, 'numbers' | 'amounts' | 'periods'> {
  const figures = { numbers: new Set<string>(), amounts: new Set<string>(), periods: new Set<string>() };
  const dated = new Set(
    dates.flatMap(({ at, length, vague }) => (vague ? [] : Array.from({ length }, (_, step) => at + step))),
  );
  words.forEach((word, at) => {
    if (dated.has(at) || isClock(word)) return;
    if (months.has(word.text)) figures.periods.add(String(months.get(word.text)));
    else if (
      !/\d/.test(word.text) &&
      !(word.text.length === 1 && word.capital && word.text !== 'i' && at > 0)
    )
      return;
    else if (
      isCurrency(words[at - 1]) ||
      (isCurrency(words[at + 1]) && !/^\d/.test(words[at + 2]?.text ?? ''))
    ) {
      figures.amounts.add(word.text);
    } else figures.numbers.add(word.text);
  });
  return figures;
}

export function matterOf({ title, detail, hits, due, lastNamedDay, event }: ParsedReminder): Matter {
  const action = directHits(title.hits, 'action')[0];
  const verb = action ? stemOf(title.words[action.at]?.text ?? '') : null;
  const words = title.words.filter((word) => stemOf(word.text) !== verb).slice(0, MOST_WORDS * 2);
  return {
    ...figuresOf(title),
    detailNumbers: figuresOf(detail).numbers,
    detailWords: contentOf(
      detail.words.length <= LONGEST_LABEL
        ? detail.words
        : detail.words.filter((word) => word.capital && !word.leads),
    ),
    owners: contentOf(words.filter((word) => word.possessive)),
    subject: contentOf(words),
    head: contentOf(words.filter((word) => word.clause === 0)),
    words: contentOf([...title.words, ...detail.words]),
    verb,
    names: contentOf(words.filter((word) => word.capital && !word.leads)),
    day: due ? dayOf(due) : lastNamedDay,
    namedDays: new Set(title.dates.filter((date) => !date.deadline && !date.vague).map((date) => date.day)),
    time: due?.slice(11) || (title.words.find(isClock)?.text ?? null),
    event: event && verb === null,
    moved: has(hits, 'moved'),
  };
}

export const within = (part: Set<string>, whole: Set<string>): boolean =>
  [...part].every((item) => whole.has(item));
const clash = (a: Set<string>, b: Set<string>): boolean => !within(a, b) && !within(b, a);

/** Each names a number or a month that the other does not. */
export function figuresClash(a: Passage, b: Passage): boolean {
  const [x, y] = [figuresOf(a), figuresOf(b)];
  return clash(x.numbers, y.numbers) || clash(x.periods, y.periods) || clash(x.amounts, y.amounts);
}

function datesAgree(a: Matter, b: Matter): boolean {
  if (a.day === null || b.day === null || a.moved || b.moved) return true;
  if (clash(a.namedDays, b.namedDays)) return false;
  if (a.day === b.day) return a.time === null || b.time === null || a.time === b.time;
  return (
    !a.event && a.subject.size !== b.subject.size && Math.abs(daysBetween(a.day, b.day)) <= SAME_DEADLINE_DAYS
  );
}

/** Whether the verb of `a` may mean that of `b`: it is missing, appears in `b`, or is as vague as "get". */
const standsFor = (a: Matter, b: Matter): boolean =>
  a.verb === null || b.subject.has(a.verb) || (lightVerbs.has(a.verb) && obtaining.has(b.verb ?? ''));

export function sameMatter(a: Matter, b: Matter): boolean {
  if (clash(a.numbers, b.numbers) || clash(a.periods, b.periods) || clash(a.detailNumbers, b.detailNumbers))
    return false;
  if (clash(a.detailWords, b.detailWords) || !within(a.owners, b.subject) || !within(b.owners, a.subject))
    return false;
  if (a.verb !== b.verb && !standsFor(a, b) && !standsFor(b, a)) return false;
  if (a.event !== b.event && (a.verb ?? b.verb) !== null) return false;
  if (!within(a.names, b.subject) && !within(b.names, a.subject)) return false;
  const shared = [...a.subject].filter((word) => b.subject.has(word)).length;
  if (shared === 0) return false;
  const reference = [...a.numbers].some(
    (number) => b.numbers.has(number) && /\d{3}/.test(number) && !/^20\d\d$/.test(number),
  );
  if (reference && (shared > 1 || !clash(a.subject, b.subject))) return true;
  if (clash(a.amounts, b.amounts) || !datesAgree(a, b)) return false;
  if (shared === a.subject.size && shared === b.subject.size) return true;
  if (shared < 2) return a.event && b.event && (a.moved || b.moved) && !clash(a.subject, b.subject);
  if (!clash(a.subject, b.subject)) return true;
  // Each says something that the other does not: only remarks after the main clause may differ.
  const containsHead = (x: Matter, y: Matter): boolean => x.head.size > 1 && within(x.head, y.subject);
  return (
    shared > 2 && (containsHead(a, b) ? within(b.head, a.subject) || b.moved : containsHead(b, a) && a.moved)
  );
}

export const covers = (whole: Matter, part: Matter): boolean =>
  within(part.subject, whole.subject) &&
  within(part.numbers, whole.numbers) &&
  within(part.periods, whole.periods);

const keysOf = ({ subject, numbers }: Matter): string[] => [...numbers, ...subject].slice(0, MOST_WORDS);
const signatureOf = (matter: Matter): string =>
  [matter.verb, matter.day, ...matter.periods, ...keysOf(matter).sort()].join(' ');

/**
 * Finds a matter among many by looking at a fixed number of candidates: those with the same words, and those
 * that share its rarest words.
 */
export class MatterIndex<T extends { matter: Matter }> {
  private readonly byKey = new Map<string, T[]>();

  add(item: T): void {
    for (const key of [signatureOf(item.matter), ...keysOf(item.matter)]) addTo(this.byKey, key, item);
  }

  find(matter: Matter, accept: (item: T) => boolean): T | null {
    const rarest = keysOf(matter)
      .map((key) => this.byKey.get(key))
      .filter((items) => items !== undefined)
      .sort((a, b) => a.length - b.length)
      .slice(0, KEYS_SEARCHED);
    for (const items of [this.byKey.get(signatureOf(matter)) ?? [], ...rarest]) {
      const found = items
        .slice(-MOST_PER_KEY)
        .find((item) => sameMatter(matter, item.matter) && accept(item));
      if (found) return found;
    }
    return null;
  }
}
