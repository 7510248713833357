/** A day picked out of a month, quarter or year: "end of Q3", "the second Sunday of May", "mid-April". */
import { addDays, daysBetween, weekdayOf, type Day } from '../../time/day';
import { lastOfMonth, monthOf, yearOf } from '../../time/calendar';
import {
  MONTH,
  monthNumber,
  numberOf,
  ORDINAL,
  PLACE,
  WEEKDAY,
  weekdayNumber,
  WORKDAY,
  YEAR,
  yearFrom,
} from './vocabulary';
import { rule, type Part, type Rule } from './part';
import { DAY_CODES } from '../../time/names';
import type { DayRange } from './when';

const MONTHS_IN: Record<string, number> = { month: 1, quarter: 3, year: 12 };
const NAMED_SPAN = `(?:(?:next |this )?${MONTH}|q[1-4])(?:,? (?:of )?${YEAR})?`;
const SPAN = `(?:(?:the |this |(?:the )?next )?(?:month|quarter|year)|${NAMED_SPAN}|20\\d\\d)`;

const monthsFrom = (year: number, month: number, length: number): DayRange => ({
  from: addDays(lastOfMonth(year, month - 1), 1),
  to: lastOfMonth(year, month + length - 1),
});

/** The spans that a text matching SPAN can mean, nearest first: "May" is this year's or next year's. */
export function spansOf(text: string, today: Day): DayRange[] {
  const [thisYear, thisMonth] = [yearOf(today), monthOf(today)];
  if (/^\d/.test(text)) return [monthsFrom(Number(text), 1, 12)];
  const [, which, name = '', year] =
    /^(?:the\s+)?(?:(this|next)\s+)?([^\s,]+),?\s*(?:of\s+)?([^]*)/.exec(text) ?? [];
  const length = MONTHS_IN[name];
  if (length) {
    const start = thisMonth - ((thisMonth - 1) % length);
    const steps = which === 'next' ? [1] : [0, 1];
    return steps.map((step) => monthsFrom(thisYear, start + step * length, length));
  }
  const [month, months] = name.startsWith('q') ? [Number(name[1]) * 3 - 2, 3] : [monthNumber(name), 1];
  if (year) return [monthsFrom(yearFrom(year, today), month, months)];
  const spans = [thisYear, thisYear + 1].map((each) => monthsFrom(each, month, months));
  return spans.filter(({ from, to }) => (which === 'next' ? from > today : to >= today));
}

/** The picked day of the nearest span in which it is still ahead. */
function pickFrom(text: string, today: Day, pick: (days: Day[]) => Day | undefined): Day | undefined {
  const picked = spansOf(text, today).map(({ from, to }) =>
    pick(Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index))),
  );
  const [nearest, following = nearest] = picked;
  return nearest && nearest < today ? following : nearest;
}

const roughly = (day: Day | undefined): Part | null =>
  day ? { when: { date: { day } }, certainty: 'plain', takes: 'at', shape: 'span' } : null;

const middleOf = (days: Day[]) =>
  days.filter((day) => day.endsWith('-15')).at(Math.floor((days.length - 1) / 62));

/** The weekdays that a word such as "Friday", "workday" or "day" allows, from 0 for Sunday. */
function weekdaysOf(kind: string): number[] {
  if (kind === 'day') return [0, 1, 2, 3, 4, 5, 6];
  if (kind === 'weekend') return [6];
  return new RegExp(`^${WORKDAY}`).test(kind) ? [1, 2, 3, 4, 5] : [weekdayNumber(kind)];
}

/** The RRULE parts for the nth days of a kind in a month. A negative place counts from the end. */
export function placesInMonth(places: number[], kind: string): string {
  const codes = weekdaysOf(kind).map((day) => DAY_CODES[day]);
  if (kind === 'day') return `BYMONTHDAY=${places.join(',')}`;
  if (codes.length > 1) return `BYDAY=${codes.join(',')};BYSETPOS=${places.join(',')}`;
  return `BYDAY=${places.map((place) => `${place}${codes[0]}`).join(',')}`;
}

function nthDay(place: number, kind: string, span: string, today: Day): Part | null {
  const weekdays = weekdaysOf(kind);
  const day = pickFrom(span, today, (days) =>
    days.filter((each) => weekdays.includes(weekdayOf(each))).at(place > 0 ? place - 1 : place),
  );
  if (!day || place === 0) return null;
  const repeatsOn = `${span.endsWith('month') ? '' : `BYMONTH=${monthOf(day)};`}${placesInMonth([place], kind)}`;
  const lastDay = kind === 'weekend' ? addDays(day, 1) : undefined;
  return { when: { date: { day, repeatsOn, lastDay } }, certainty: 'plain', takes: 'on' };
}

export const SPAN_RULES: Rule[] = [
  rule(`(?:the )?end(?:[-\\s]of)?[-\\s](${SPAN})`, ([span = ''], { now }) =>
    roughly(pickFrom(span, now.today, (days) => days.at(-1))),
  ),
  rule('eo([mqy])|(?:the )?(month|quarter|year)[-\\s]end|(?:later )?this (month)', (names, { now }) => {
    const unit = Object.keys(MONTHS_IN).find((each) => each.startsWith(names.join(''))) ?? 'month';
    const [{ to } = { to: now.today }] = spansOf(unit, now.today);
    return {
      ...roughly(to),
      certainty: 'plain',
      when: { date: { day: to, range: { from: now.today, to } } },
    };
  }),
  rule('(?:early )?(next (?:month|quarter|year))', ([span = ''], { now }, typed) => {
    const [range] = spansOf(span, now.today);
    return range
      ? {
          ...roughly(range.from),
          certainty: 'plain',
          when: { date: { day: range.from, range, lastDay: /^n/i.test(typed) ? range.to : undefined } },
        }
      : null;
  }),
  rule(`(?:the )?(?:start|beginning) of (${SPAN})`, ([span = ''], { now }) =>
    roughly(pickFrom(span, now.today, (days) => days[0])),
  ),
  rule(`(?:in )?(?:mid[-\\s]?|(?:the )?middle of )(${SPAN})`, ([span = ''], { now }) =>
    roughly(pickFrom(span, now.today, middleOf)),
  ),
  rule(
    `(?:the )?(${PLACE}|${ORDINAL}) (day|weekend|${WORKDAY}|${WEEKDAY}) (?:of |in |(?=next|this))(${SPAN})`,
    ([place = '', kind = '', span = ''], { now }) => nthDay(numberOf(place), kind, span, now.today),
  ),
  rule(`(?:the )?(${ORDINAL}|last) (?:of )?((?:next|this) month)`, ([place = '', span = ''], { now }) =>
    nthDay(numberOf(place), 'day', span, now.today),
  ),
  rule(
    `(?:in )?((?:next|this) month|${NAMED_SPAN}),? (?:on|by) the (${ORDINAL})`,
    ([span = '', place = ''], { now }, typed) =>
      // In "call June on the 5th", June is a name.
      /^(?:in|next|this)\s/i.test(typed) ? nthDay(numberOf(place), 'day', span, now.today) : null,
  ),
];
