/** Days counted from today: "tomorrow", "next Friday", "in 3 weeks", "end of month". */
import { addDays, weekdayOf, type Day } from '../time/day';
import {
  addUnits,
  addWorkingDays,
  comingDate,
  inNextWeek,
  lastOfMonth,
  monthOf,
  weekdayFrom,
  yearOf,
} from './calendar';
import { rule, type Part, type Period, type Rule } from './part';
import {
  AMOUNT,
  MONTH,
  monthNumber,
  numberOf,
  PERIOD,
  TOMORROW,
  UNIT,
  WEEKDAY,
  weekdayNumber,
} from './vocabulary';

const FRIDAY = 5;
const SATURDAY = 6;
const IN = '(?:in|within) (?:about )?';

const on = (day: Day, traits: Partial<Part> = {}): Part => ({
  when: { date: { day } },
  certainty: 'plain',
  ...traits,
});
const span = (day: Day): Part => on(day, { shape: 'span', takes: 'at' });

const comingWeekday = (today: Day, name: string): Day => weekdayFrom(addDays(today, 1), weekdayNumber(name));

function endOf(unit: string, today: Day, next: boolean): Day {
  const [year, month, ahead] = [yearOf(today), monthOf(today), next ? 1 : 0];
  if (unit.startsWith('m')) return lastOfMonth(year, month + ahead);
  if (unit.startsWith('q')) return lastOfMonth(year, (Math.ceil(month / 3) + ahead) * 3);
  if (unit.startsWith('y')) return lastOfMonth(year + ahead, 12);
  if (next) return inNextWeek(today, FRIDAY);
  return weekdayFrom(today, weekdayOf(today) % 6 === 0 ? 0 : FRIDAY);
}

const startOfNext = (unit: string, today: Day): Day =>
  unit === 'week' ? inNextWeek(today, 1) : addDays(endOf(unit, today, false), 1);

export const RELATIVE_DAY_RULES: Rule[] = [
  rule('(?:later )?(?:today|2day|tdy)', (_, { now }) => on(now.today, { certainty: 'firm' })),
  rule(TOMORROW, (_, { now }) => on(addDays(now.today, 1), { certainty: 'firm' })),
  rule(`(?:the )?day after ${TOMORROW}`, (_, { now }) => on(addDays(now.today, 2))),
  rule(`(?:later )?(?:tonight|tonite|this (${PERIOD}))`, ([period], { now }) => ({
    when: { date: { day: now.today }, period: (period || 'night') as Period },
    certainty: period ? 'plain' : 'firm',
  })),

  rule(`(${WEEKDAY})(?:\\.(?= (?:\\d|at\\b)))?`, ([name = ''], { now }) => ({
    when: {
      date: { day: comingWeekday(now.today, name), orToday: weekdayOf(now.today) === weekdayNumber(name) },
    },
    certainty: name === 'sun' || name === 'sat' ? 'weak' : 'plain',
    takes: 'on',
    shape: 'weekday',
  })),
  rule(`this (${WEEKDAY})|(${WEEKDAY}) this week|this week (?:on )?(${WEEKDAY})`, (names, { now }) =>
    on(weekdayFrom(now.today, weekdayNumber(names.join(''))), { takes: 'on' }),
  ),
  rule(`(?:this |the )?(?:up)?coming (${WEEKDAY})`, ([name = ''], { now }) =>
    on(comingWeekday(now.today, name), { takes: 'on' }),
  ),
  rule(
    `next (${WEEKDAY})|(${WEEKDAY}),? (?:of )?next week|next week,? (?:on )?(${WEEKDAY})`,
    (names, { now }) => on(inNextWeek(now.today, weekdayNumber(names.join(''))), { takes: 'on' }),
  ),
  rule(`(?:the )?(${WEEKDAY}|week) after next`, ([name = ''], { now }) =>
    on(addDays(inNextWeek(now.today, name === 'week' ? 1 : weekdayNumber(name)), 7), { takes: 'on' }),
  ),

  rule('(?:this|(?:over|at|on|during) the) (?:weekend|wknd)|(?:the )?(weekend)', ([bare], { now }) => ({
    ...span(weekdayOf(now.today) === 0 ? now.today : weekdayFrom(now.today, SATURDAY)),
    ...(bare && { certainty: 'weak', needs: 'preposition' }),
  })),
  rule('next (?:weekend|wknd)', (_, { now }) => span(inNextWeek(now.today, SATURDAY))),
  rule(
    '(?:early |(?:the )?(?:start|beginning) of )?next (week|wk|month|quarter|year)',
    ([unit = ''], { now }) => span(startOfNext(unit === 'wk' ? 'week' : unit, now.today)),
  ),
  rule('(?:later )?this (week|month)', ([unit = ''], { now }) => span(endOf(unit, now.today, false))),
  rule(
    '(?:the )?end[-\\s]of[-\\s](?:the |this |(next) )?(week|month|quarter|year)',
    ([next, unit = ''], { now }) => span(endOf(unit, now.today, Boolean(next))),
  ),
  rule('eo([wmqy])|(month|quarter|year)[-\\s]end', (units, { now }) =>
    span(endOf(units.join(''), now.today, false)),
  ),
  rule('(?:the )?last day of (?:the |this |(next) )?month', ([next], { now }) =>
    on(endOf('month', now.today, Boolean(next)), { takes: 'on' }),
  ),
  rule(`(?:the )?(?:end|(last) day) of (${MONTH})`, ([last, name = ''], { now }) => {
    const month = monthNumber(name);
    const day = lastOfMonth(yearOf(now.today) + (month < monthOf(now.today) ? 1 : 0), month);
    return last ? on(day, { takes: 'on' }) : span(day);
  }),
  rule(`(?:the )?(?:start|beginning) of (${MONTH})`, ([name = ''], { now }) =>
    span(comingDate(now.today, monthNumber(name), 1) ?? now.today),
  ),

  rule(
    `${IN}(${AMOUNT}) (${UNIT})(?:,? (?:and )?(${AMOUNT}) (days?|weeks?))?(?:['’]?s? time| from (?:now|today))?`,
    ([amount = '', unit = '', more, moreUnit = ''], { now }) => {
      const day = addUnits(now.today, numberOf(amount), unit);
      return on(more ? addUnits(day, numberOf(more), moreUnit) : day);
    },
  ),
  rule(`${IN}(\\d{1,3})(d|w|y|${UNIT})`, ([amount, unit = ''], { now }) =>
    on(addUnits(now.today, Number(amount), unit), { certainty: 'weak' }),
  ),
  rule(`${IN}(${AMOUNT}) (?:business|working|work) days?`, ([amount = ''], { now }) =>
    on(addWorkingDays(now.today, numberOf(amount))),
  ),
  rule('(?:the )?next (?:business day|working day|workday|weekday)', (_, { now }) =>
    on(addWorkingDays(now.today, 1), { takes: 'on' }),
  ),
  rule(
    `(?:(${AMOUNT}) (${UNIT}) from|(?<!(?:once|twice|for|times) )a week on) (?:now|today|(${TOMORROW})|(?:this )?(${WEEKDAY}))`,
    ([amount, unit, tomorrow, weekday], { now }) => {
      const from = weekday ? comingWeekday(now.today, weekday) : addDays(now.today, tomorrow ? 1 : 0);
      return on(addUnits(from, numberOf(amount || 'a'), unit || 'week'));
    },
  ),
];
