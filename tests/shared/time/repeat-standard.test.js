// Tend expands repeats with rrule-temporal. ical.js and rrule are separate implementations of RFC 5545.
import * as fc from 'fast-check';
import ICAL from 'ical.js';
import { RRule } from 'rrule';
import { expect, test } from 'vitest';
import { EventTimes } from '../../../src-main/formats/icalendar/event-times';
import { ruleTurns } from '../../../src-main/formats/icalendar/rule-turns';
import { addDays } from '../../../src-shared/time/day';
import { firstOccurrence } from '../../../src-shared/time/repeat';
import { firstDues } from '../../../src-shared/time/series';

const LENGTH = 8;
const DAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const someOf = (values, most) => fc.subarray(values, { minLength: 1, maxLength: most }).map(String);
const weekday = fc.constantFrom(...DAYS);
const place = fc.constantFrom(1, 2, 3, 4, -1, -2);
const month = fc.integer({ min: 1, max: 12 });
// From the 29th on Tend departs from the standard on purpose: it takes a shorter month's last day.
const date = fc.integer({ min: 1, max: 28 });
const filled = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const pattern = fc.oneof(
  fc.constantFrom('FREQ=DAILY', 'FREQ=WEEKLY', 'FREQ=MONTHLY', 'FREQ=YEARLY'),
  filled(
    (days, first) => `FREQ=WEEKLY;WKST=${first};BYDAY=${days}`,
    someOf(DAYS, 4),
    fc.constantFrom('MO', 'SU'),
  ),
  filled((dates) => `FREQ=MONTHLY;BYMONTHDAY=${dates}`, someOf([1, 9, 15, 28, -1], 3)),
  filled((nth, day) => `FREQ=MONTHLY;BYDAY=${nth}${day}`, place, weekday),
  filled((nth) => `FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=${nth}`, place),
  filled((inMonth, on) => `FREQ=YEARLY;BYMONTH=${inMonth};BYMONTHDAY=${on}`, month, date),
  filled((inMonth, nth, day) => `FREQ=YEARLY;BYMONTH=${inMonth};BYDAY=${nth}${day}`, month, place, weekday),
);

const series = filled(
  (days, interval, [year, inMonth, on], ending) => {
    const start = firstOccurrence(
      days,
      `${new Date(Date.UTC(year, inMonth - 1, on)).toISOString().slice(0, 10)}T09:30`,
    );
    const until =
      ending.days && `;UNTIL=${addDays(start.slice(0, 10), ending.days).replaceAll('-', '')}T093000`;
    return {
      rule: `${days};INTERVAL=${interval}${until || (ending.count ? `;COUNT=${ending.count}` : '')}`,
      start,
    };
  },
  pattern,
  fc.integer({ min: 1, max: 5 }),
  fc.tuple(fc.integer({ min: 2020, max: 2040 }), month, date),
  fc.oneof(
    fc.constant({}),
    fc.record({ count: fc.integer({ min: 1, max: LENGTH }) }),
    fc.record({ days: fc.integer({ min: 1, max: 400 }) }),
  ),
);

function byIcal({ rule, start }) {
  const iterator = ICAL.Recur.fromString(rule).iterator(ICAL.Time.fromDateTimeString(`${start}:00`));
  const dues = [];
  for (let time; dues.length < LENGTH && (time = iterator.next());) dues.push(time.toString().slice(0, 16));
  return dues;
}

test('a series has the occurrences that ical.js gives it', async () => {
  const agrees = fc.property(series, (repeat) => {
    expect(firstDues(repeat, 'UTC', LENGTH)).toEqual(byIcal(repeat));
  });
  await fc.assert(agrees, { seed: 15, numRuns: 300 });
});

const calendarPattern = fc.oneof(
  pattern,
  fc.constantFrom(
    'FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR',
    'FREQ=DAILY;BYHOUR=9,16;BYMINUTE=0,30',
    'FREQ=WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=-1',
    'FREQ=MONTHLY;BYMONTHDAY=31',
    'FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1',
    'FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13',
    'FREQ=MONTHLY;BYDAY=5TU',
    'FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29',
    'FREQ=YEARLY;BYDAY=20MO',
    'FREQ=YEARLY;BYWEEKNO=10,30;BYDAY=TH',
    'FREQ=YEARLY;BYYEARDAY=70,-1',
  ),
  filled((nth) => `FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=${nth}`, place),
  filled(
    (months, day) => `FREQ=YEARLY;BYMONTH=${months};BYDAY=${day};BYSETPOS=2`,
    someOf([3, 6, 9], 2),
    weekday,
  ),
);

test('the rule of a calendar has the turns that rrule gives it', async () => {
  const times = new EventTimes([], ICAL);
  const wallOf = (date) => date.toISOString().slice(0, 16);
  const agrees = (days, interval, count, offset) => {
    const rule = `${days};INTERVAL=${interval}${count ? `;COUNT=${count}` : ''}`;
    const from = (text, dtstart) => new RRule({ ...RRule.parseString(text), dtstart });
    const [start] = from(days, new Date(`${addDays('2021-01-01', offset)}T09:00Z`)).all((_, at) => at < 1);
    const expected = from(rule, start).between(new Date('2027-02-01'), new Date('2028-03-16')).map(wallOf);
    const found = ruleTurns(rule, { wall: wallOf(start) }, '2027-02-01', '2028-03-15', times);
    expect(found, `${rule} from ${wallOf(start)}`).toEqual(expected);
  };
  const count = fc.option(fc.integer({ min: 1, max: 200 }), { freq: 2 });
  const rules = fc.property(calendarPattern, fc.integer({ min: 1, max: 3 }), count, fc.nat(2400), agrees);
  await fc.assert(rules, { seed: 1, numRuns: 500 });
});
