/** Days counted from today: "tomorrow", "next Friday", "in 3 weeks", "end of week". */
import {
  addUnits,
  addWorkingDays,
  comingWeekday,
  inNextWeek,
  mondayOf,
  weekdayFrom,
} from '../../time/calendar';
import { addDays, weekdayOf, type Day } from '../../time/day';
import { rule, type Part, type Rule } from './part';
import {
  AMOUNT,
  numberOf,
  PERIOD,
  TODAY,
  TOMORROW,
  TONIGHT,
  UNIT,
  WEEKDAY,
  weekdayNumber,
  WORKDAY,
} from './vocabulary';
import type { DayRange, NamedDay, Period } from './when';

const [SUNDAY, MONDAY, WEDNESDAY, FRIDAY, SATURDAY] = [0, 1, 3, 5, 6];
const IN = '(?:in|within) (?:about |the next )?';
const TIME = "(?:['’]?s? time| from (?:now|today))?";
const WEEK = '(?:week|wk)';

const on = (day: Day, traits: Partial<Part> = {}): Part => ({
  when: { date: { day } },
  certainty: 'plain',
  ...traits,
});
const span = (day: Day, days: Pick<NamedDay, 'range' | 'lastDay'> = {}): Part =>
  on(day, { when: { date: { day, ...days } }, shape: 'span', takes: 'at' });
/** Any day from this one to Sunday will do. */
const restOfWeek = (day: Day): Part => span(day, { range: toSunday(day), lastDay: weekdayFrom(day, SUNDAY) });
const toSunday = (from: Day): DayRange => ({ from, to: weekdayFrom(from, SUNDAY) });

const endOfWeek = (today: Day): Day => weekdayFrom(today, weekdayOf(today) % 6 === 0 ? SUNDAY : FRIDAY);

export const RELATIVE_DAY_RULES: Rule[] = [
  rule(`(?:later )?${TODAY}`, (_, { now }) => on(now.today, { certainty: 'firm' })),
  rule(TOMORROW, (_, { now }) => on(addDays(now.today, 1), { certainty: 'firm' })),
  rule(`(?:later )?(?:${TONIGHT}|this (${PERIOD}))`, ([period], { now }) => ({
    when: { date: { day: now.today }, period: (period || 'night') as Period },
    certainty: period ? 'plain' : 'firm',
  })),

  rule(`(${WEEKDAY})(?:\\.(?=,? (?:\\d|at\\b|[a-z]{3,9}\\.? \\d)))?`, ([name = ''], { now }) => ({
    when: { date: { day: comingWeekday(now.today, weekdayNumber(name)), weekdayOnly: true } },
    certainty: name === 'sun' || name === 'sat' ? 'weak' : 'plain',
    takes: 'on',
    shape: 'weekday',
  })),
  rule(
    `this (${WEEKDAY})|(${WEEKDAY}) (?:of )?this ${WEEK}|this ${WEEK},? (?:on |by )?(${WEEKDAY})`,
    (names, { now }) => on(weekdayFrom(now.today, weekdayNumber(names.join(''))), { takes: 'on' }),
  ),
  // In "plumber coming Monday" the word is the title's verb.
  rule(
    `(?:this |the |(?=up)|(?<=^|\\b(?:on|by|due|before|until|for) ))(?:up)?coming (${WEEKDAY})`,
    ([name = ''], { now }) => on(comingWeekday(now.today, weekdayNumber(name)), { takes: 'on' }),
  ),
  rule(
    `(?:next|nxt) (${WEEKDAY})|(${WEEKDAY}),? (?:of )?next ${WEEK}|next ${WEEK},? (?:on |by )?(${WEEKDAY})`,
    (names, { now }) => on(inNextWeek(now.today, weekdayNumber(names.join(''))), { takes: 'on' }),
  ),
  rule(`(?:the )?(${WEEKDAY}|week|weekend) after next`, ([name = ''], { now }) => {
    const weekday = { week: MONDAY, weekend: SATURDAY }[name] ?? weekdayNumber(name);
    const day = addDays(inNextWeek(now.today, weekday), 7);
    const lastDay = name.startsWith('week') ? weekdayFrom(day, SUNDAY) : undefined;
    return on(day, { takes: 'on', when: { date: { day, lastDay } } });
  }),
  rule(`(?:(${WEEKDAY})|${TOMORROW}) (week|fortnight)`, ([name, unit = ''], { now }) =>
    on(addUnits(name ? comingWeekday(now.today, weekdayNumber(name)) : addDays(now.today, 1), 1, unit), {
      takes: 'on',
    }),
  ),
  // "Monday in two weeks" is the Monday of the week that is two weeks ahead.
  rule(
    `(${WEEKDAY}),? in (${AMOUNT}) ${WEEK}s?${TIME}|(?:in (${AMOUNT}) ${WEEK}s?${TIME}|(${AMOUNT}) ${WEEK}s? from now),? (?:on )?(${WEEKDAY})`,
    ([before, first, second, third, after], { now }) => {
      const monday = mondayOf(addUnits(now.today, numberOf(`${first}${second}${third}`), 'week'));
      return on(weekdayFrom(monday, weekdayNumber(`${before}${after}`)), { takes: 'on' });
    },
  ),

  rule(
    '(?:this(?: coming)?|(?:over|at|on|during) the) (?:weekend|wknd)|(?:the )?(weekend)',
    ([bare], { now }) => {
      const day = weekdayOf(now.today) === SUNDAY ? now.today : weekdayFrom(now.today, SATURDAY);
      return { ...restOfWeek(day), ...(bare && { certainty: 'weak', needs: 'preposition' }) };
    },
  ),
  rule(
    `(?:early |(?:the )?(?:start|beginning) of )?(?:next|nxt) (?:(weekend|wknd)|${WEEK})`,
    ([weekend], { now }, typed) => {
      const day = inNextWeek(now.today, weekend ? SATURDAY : MONDAY);
      return /^n/i.test(typed) ? restOfWeek(day) : span(day, { range: toSunday(day) });
    },
  ),
  rule(`(?:mid[-\\s]|(?:the )?middle of )next ${WEEK}`, (_, { now }) =>
    span(inNextWeek(now.today, WEDNESDAY)),
  ),
  rule(`(?:later? |(?:the )?end[-\\s]of[-\\s])next ${WEEK}`, (_, { now }) =>
    span(inNextWeek(now.today, FRIDAY)),
  ),
  rule(
    `(?:later )?this ${WEEK}|eow|(?:the )?end[-\\s]of[-\\s](?:the |this )?(?:work\\s?)?${WEEK}`,
    (_, { now }) => span(endOfWeek(now.today), { range: toSunday(now.today) }),
  ),

  rule(
    `${IN}(${AMOUNT}) (${UNIT})(?:,? (?:and )?(${AMOUNT}) (days?|weeks?|months?))?${TIME}`,
    ([amount = '', unit = '', more, moreUnit = ''], { now }) => {
      const day = addUnits(now.today, numberOf(amount), unit);
      return on(more ? addUnits(day, numberOf(more), moreUnit) : day);
    },
  ),
  rule(`${IN}(?:(half) a year|a year and a half)`, ([half], { now }) =>
    on(addUnits(now.today, half ? 6 : 18, 'month')),
  ),
  rule(`${IN}(\\d{1,3})(d|w|y|${UNIT})`, ([amount, unit = ''], { now }) =>
    on(addUnits(now.today, Number(amount), unit), { certainty: 'weak' }),
  ),
  rule(`${IN}(${AMOUNT}) ${WORKDAY}s?${TIME}`, ([amount = ''], { now }) =>
    on(addWorkingDays(now.today, numberOf(amount))),
  ),
  rule(`(?:the )?next ${WORKDAY}`, (_, { now }) => on(addWorkingDays(now.today, 1), { takes: 'on' })),
];
