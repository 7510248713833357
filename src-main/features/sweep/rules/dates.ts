import {
  addUnits,
  addWorkingDays,
  comingDate,
  comingDayOfMonth,
  comingWeekday,
  dayFrom,
  inNextWeek,
  lastOfMonth,
  monthOf,
  weekdayFrom,
  yearOf,
} from '../../../../src-shared/time/calendar';
import { addDays, isDay, type Day } from '../../../../src-shared/time/day';
import * as vocabulary from './vocabulary/events';
import { numbered, type Word } from './words';
import { setOf } from '../../../../src-shared/text/word-forms';

export interface TextDate {
  day: Day;
  /** Led by "by", "due" or the like. */
  deadline: boolean;
  /** The day is a guess: the end of a period such as "in April", or digits that can be read two ways. */
  vague: boolean;
  at: number;
  length: number;
}

export const months = numbered(vocabulary.MONTHS);
const weekdays = numbered(vocabulary.WEEKDAYS);
const germanWeekdays = setOf('mo di mi do fr sa so');
const daysAhead = numbered(vocabulary.DAYS_AHEAD);
const smallNumbers = numbered(vocabulary.SMALL_NUMBERS.split(' '));
const units = new Map(
  Object.entries(vocabulary.UNITS).flatMap(([unit, list]) =>
    list.split(' ').map((word) => [word, unit] as const),
  ),
);
const doubtful = setOf(vocabulary.DOUBTFUL_DATE_WORDS);
const deadlineLeads = setOf(vocabulary.DEADLINE_LEADS);
const plainLeads = setOf(vocabulary.PLAIN_LEADS);
const referenceLeads = setOf(vocabulary.REFERENCE_LEADS);
const backwards = setOf(vocabulary.BACKWARD_WORDS);
const fillers = setOf(vocabulary.DATE_FILLERS);

/** A date without a year may lie this far before the day on which it was written. */
const LOOK_BACK = 90;

type Found = { day: Day | null; length: number; vague?: boolean } | null;

const dateNumber = (word: string): number => Number(/^(\d\d?)(?:st|nd|rd|th|er)?$/.exec(word)?.[1] ?? 0);

const nearest = (written: Day, month: number, date: number): Day | null =>
  comingDate(addDays(written, -LOOK_BACK), month, date);

function namedDate(next: string[], written: Day): Found {
  const [a = '', b = '', c = ''] = next;
  const gap = b === 'of' || b === 'de' ? 1 : 0;
  const dayFirst = dateNumber(a) > 0 && months.has(gap ? c : b);
  const month = months.get(dayFirst ? (gap ? c : b) : a);
  const date = dateNumber(dayFirst ? a : b);
  if (month === undefined || !date) return null;
  const length = dayFirst ? 2 + gap : 2;
  const year = next[length] ?? '';
  return /^20\d\d$/.test(year)
    ? { day: dayFrom(Number(year), month + 1, date), length: length + 1 }
    : { day: nearest(written, month + 1, date), length };
}

function numericDate(word: string, written: Day, led: boolean): Found {
  if (isDay(word)) return { day: word, length: 1 };
  const match =
    /^(\d\d?)\/(\d\d?)(?:\/(?:20)?(\d\d))?$/.exec(word) ?? /^(\d\d?)\.(\d\d?)\.20(\d\d)$/.exec(word);
  if (!match || !(led || match[3])) return null;
  const [a, b] = [Number(match[1]), Number(match[2])];
  const dayFor = (month: number, date: number): Day | null =>
    match[3] ? dayFrom(2000 + Number(match[3]), month, date) : nearest(written, month, date);
  const days = [...new Set([dayFor(b, a), word.includes('/') ? dayFor(a, b) : null])]
    .filter((day) => day !== null)
    .sort();
  return {
    day: days.find((day) => day >= written) ?? days.at(-1) ?? null,
    length: 1,
    vague: days.length > 1,
  };
}

const dayOfMonth = (word: string, written: Day): Day | null =>
  /^\d\d?(?:st|nd|rd|th)$/.test(word) ? comingDayOfMonth(written, dateNumber(word)) : null;

/** The last day of "next week" or "next month". */
function endOfNext(unit: string, written: Day): Day {
  if (unit === 'month') return lastOfMonth(yearOf(written), monthOf(written) + 1);
  return unit === 'week' ? inNextWeek(written, 0) : addDays(written, 1);
}

function span(next: string[], written: Day, before: string): Found {
  const [a = '', b = '', c = ''] = next;
  const nextUnit = before === 'next' && units.get(a);
  if (nextUnit) return { day: endOfNext(nextUnit, written), length: 1, vague: true };
  const amount = /^\d{1,3}$/.test(a) ? Number(a) : (smallNumbers.get(a) ?? -1) + 1;
  const working = b === 'working' || b === 'business';
  const unit = units.get(working ? c : b);
  if (!amount || !unit) return null;
  const skipsWeekends = unit === 'day' && (working || b.startsWith('werktag'));
  const day = skipsWeekends ? addWorkingDays(written, amount) : addUnits(written, amount, unit);
  return { day, length: working ? 3 : 2, vague: !['in', 'within'].includes(before) };
}

function dateAt(next: string[], written: Day, before: string, led: boolean): Found {
  const [word = '', after = ''] = next;
  const exact = namedDate(next, written) ?? numericDate(word, written, led) ?? span(next, written, before);
  if (exact) return exact;
  // German weekdays have two letters, so they count only before a full date: "Di 2. März".
  const behind = germanWeekdays.has(word) ? namedDate(next.slice(1), written) : null;
  if (behind) return { ...behind, length: behind.length + 1 };
  const monthEnd = led ? /^end of (?:the |this )?month\b/.exec(next.join(' '))?.[0] : undefined;
  if (monthEnd)
    return { day: lastOfMonth(yearOf(written), monthOf(written)), length: monthEnd.split(' ').length };
  const ahead = daysAhead.get(word);
  if (ahead !== undefined) return { day: addDays(written, ahead), length: 1 };
  if (led && (before === 'the' || !after)) {
    const day = dayOfMonth(word, written);
    if (day) return { day, length: 1 };
  }
  if (doubtful.has(word) && !led && !/^\d/.test(after)) return null;
  const weekday = weekdays.get(word);
  if (weekday !== undefined) {
    const full = namedDate(next.slice(1), written) ?? numericDate(after, written, true);
    if (full) return { ...full, length: full.length + 1 };
    const day = dayOfMonth(after, written);
    if (day) return { day, length: 2 };
    if (after === 'next' && next[2] === 'week') return { day: inNextWeek(written, weekday), length: 3 };
    const find = before === 'next' ? inNextWeek : before === 'this' ? weekdayFrom : comingWeekday;
    return { day: find(written, weekday), length: 1 };
  }
  const month = months.get(word);
  const first = month === undefined || !led || before === 'for' ? null : nearest(written, month + 1, 28);
  return first ? { day: lastOfMonth(yearOf(first), monthOf(first)), length: 1, vague: true } : null;
}

/** The dates in a text, read from the day on which it was written. */
export function datesIn(words: Word[], written: Day): TextDate[] {
  const texts = words.map((word) => word.text);
  const dates: TextDate[] = [];
  for (let at = 0; at < texts.length; at++) {
    const before = texts[at - 1] ?? '';
    const lead = fillers.has(before) ? (texts[at - 2] ?? '') : before;
    const deadline = deadlineLeads.has(lead);
    const led = deadline || plainLeads.has(lead) || plainLeads.has(before);
    const found = dateAt(texts.slice(at, at + 5), written, before, led);
    if (!found?.day) continue;
    if (!referenceLeads.has(lead) && !backwards.has(texts[at + found.length] ?? '')) {
      dates.push({ day: found.day, deadline, vague: found.vague ?? false, at, length: found.length });
    }
    at += found.length - 1;
  }
  return dates;
}

export const latest = (days: (Day | null)[]): Day | null =>
  days.reduce((last, day) => (day !== null && (last === null || day > last) ? day : last), null);
