/** Dates made from other dates: "3 days before April 20", "the Friday after Easter", "Monday to Thursday". */
import { addDays, type Day } from '../../time/day';
import { addUnits, addWorkingDays, weekdayFrom } from '../../time/calendar';
import { DATE_RULES } from './dates';
import { HOLIDAY_RULES } from './holidays';
import { MOVING_VERBS } from './neighbours';
import { longest, longestAt, matchAt, sticky, words, type LineContext, type Match } from './part';
import { RELATIVE_DAY_RULES } from './relative-days';
import { REPEAT_RULES } from './repeats';
import { SPAN_RULES } from './spans';
import { TIME_RULES } from './times';
import { AMOUNT, numberOf, PERIOD, UNIT, WEEKDAY, weekdayNumber, WORKDAY } from './vocabulary';
import { combine, type Period, type When } from './when';

const DAY_RULES = [...DATE_RULES, ...RELATIVE_DAY_RULES, ...SPAN_RULES, ...HOLIDAY_RULES];
const RULES = [...REPEAT_RULES, ...DAY_RULES, ...TIME_RULES];

const SIDE = '(before|prior to|ahead of|after|following|from)';
const DAYS_AWAY = sticky(`(?:(${AMOUNT}|the) )?(${WORKDAY}s?|${UNIT}) ${SIDE} `);
const NAMED_DAY_AWAY = sticky(`(?:the )?(?:first |last )?(${WEEKDAY}|weekend|${PERIOD}) ${SIDE} `);
const MINUTES_AWAY = sticky(`(${AMOUNT}|half an)\\s?(?:(hours?|hrs?|h)|minutes?|mins?) ${SIDE} `);
const WEEK_ON = sticky(`(?<!(?:once|twice|for|times) )(${AMOUNT}) (weeks?|fortnight) (?:on |(?=to))`);
const WEEK_OF = sticky(`(?:(${WEEKDAY}) (?:of |in )?)?(?:in |during )?(?:the )?week (?:of|commencing) `);
const PART_OF_DAY = sticky(`(?:the )?(${PERIOD}) of `);
const NOW = words('now');
const SPACE = sticky(',? ');
const RANGE_START = sticky('(?:from|(between)) ');
const RANGE_TO = sticky('\\s*–\\s*| (?:-|to|through|thru|until|till|(and)) ');

const signOf = (side = ''): number => (/^(?:before|prior|ahead)/.test(side) ? -1 : 1);

/** A day, with the weekday that may stand in front of it. */
function dayAt(context: LineContext, at: number): (Match & { day: Day }) | null {
  const first = longestAt(DAY_RULES, context, at);
  if (!first?.when.date) return null;
  const space = first.when.date.weekdayOnly && matchAt(SPACE, context.line, first.end);
  const second = space ? longestAt(DATE_RULES, context, first.end + space[0].length) : null;
  const date = second && combine(first.when, second.when)?.date;
  if (second && date) return { ...second, when: { date }, day: date.day };
  return { ...first, day: first.when.date.day };
}

type Move = (groups: (string | undefined)[], day: Day) => { day: Day; lastDay?: Day; period?: Period } | null;

/** Each pattern stands before a day, and moves it. */
const MOVES: [RegExp, Move][] = [
  [
    DAYS_AWAY,
    ([amount, unit = '', side], day) => {
      // "days before Friday" does not say how many, and "day from Friday" counts nothing.
      const counted = amount !== undefined && amount !== 'the';
      if (!counted && (unit.endsWith('s') || side === 'from')) return null;
      const count = signOf(side) * (counted ? numberOf(amount) : 1);
      return { day: /.day/.test(unit) ? addWorkingDays(day, count) : addUnits(day, count, unit) };
    },
  ],
  [
    NAMED_DAY_AWAY,
    ([name = '', side], day) => {
      if (side === 'from') return null;
      const sign = signOf(side);
      if (new RegExp(PERIOD).test(name)) return { day: addDays(day, sign), period: name as Period };
      // The weekend before a Sunday is the one that has ended by then.
      const earliest = addDays(day, sign > 0 ? 1 : name === 'weekend' ? -8 : -7);
      if (name !== 'weekend') return { day: weekdayFrom(earliest, weekdayNumber(name)) };
      return { day: weekdayFrom(earliest, 6), lastDay: addDays(weekdayFrom(earliest, 6), 1) };
    },
  ],
  [WEEK_ON, ([amount = '', unit = ''], day) => ({ day: addUnits(day, numberOf(amount), unit) })],
  [
    WEEK_OF,
    ([name], day) => ({
      day: name ? weekdayFrom(weekdayFrom(addDays(day, -6), 1), weekdayNumber(name)) : day,
      lastDay: name ? undefined : weekdayFrom(day, 0),
    }),
  ],
  [PART_OF_DAY, ([period], day) => ({ day, period: period as Period })],
];

function movedDayAt(context: LineContext, at: number, [pattern, move]: [RegExp, Move]): Match | null {
  const match = matchAt(pattern, context.line, at);
  if (!match) return null;
  const from = at + match[0].length;
  const now = matchAt(NOW, context.line, from);
  const base = now ? { day: context.now.today, end: from + 3, when: {} as When } : dayAt(context, from);
  const moved = base && move(match.slice(1), base.day);
  if (!base || !moved) return null;
  const { impossible, irregular, repeatsOn } = base.when.date ?? {};
  // An RRULE can repeat "3 days before April 20", but not "3 days before the last Friday".
  const moves = irregular ?? (pattern !== DAYS_AWAY || /BYDAY|^BYMONTHDAY/.test(repeatsOn ?? ''));
  const date = { day: moved.day, lastDay: moved.lastDay, impossible, irregular: moves };
  return {
    when: { ...base.when, date, ...(moved.period && { period: moved.period }) },
    certainty: 'plain',
    takes: 'on',
    end: base.end,
  };
}

function movedTimeAt(context: LineContext, at: number): Match | null {
  const match = matchAt(MINUTES_AWAY, context.line, at);
  const base = match && longestAt(RULES, context, at + match[0].length);
  if (!match || !base || base.when.repeat) return null;
  const [, amount = '', hours, side] = match;
  const minutes = (amount.startsWith('half') ? 0.5 : numberOf(amount)) * (hours ? 60 : 1);
  return { when: { ...base.when, minutesLater: signOf(side) * minutes }, certainty: 'plain', end: base.end };
}

/** A range is due on its first day. */
function rangeAt(context: LineContext, at: number): Match | null {
  const { line } = context;
  const opening = matchAt(RANGE_START, line, at);
  const first = dayAt(context, at + (opening?.[0].length ?? 0));
  const to = first && matchAt(RANGE_TO, line, first.end);
  if (!first || !to || Boolean(to[1]) !== Boolean(opening?.[1])) return null;
  // "move lunch from Monday to Friday" names two days, and neither is when to do it.
  if (MOVING_VERBS.test(line.slice(Math.max(0, at - 80), at))) return null;
  // The second day is read from the first, so that "Monday to Friday" ends after it starts.
  const relative = /^to|^next/.test(line.slice(first.end + to[0].length, first.end + to[0].length + 4));
  const now = relative ? context.now : { ...context.now, today: first.day };
  const last = dayAt({ ...context, now }, first.end + to[0].length);
  if (!last || last.day < first.day) return null;
  const impossible = first.when.date?.impossible ?? last.when.date?.impossible;
  return {
    when: {
      ...first.when,
      date: { day: first.day, range: { from: first.day, to: last.day }, lastDay: last.day, impossible },
    },
    certainty: 'plain',
    takes: 'on',
    shape: 'range',
    end: last.end,
  };
}

/** The longest date, time or repeat that starts at a position. */
export const partAt = (context: LineContext, at: number): Match | null =>
  longest([
    longestAt(RULES, context, at),
    ...MOVES.map((move) => movedDayAt(context, at, move)),
    movedTimeAt(context, at),
    rangeAt(context, at),
  ]);
