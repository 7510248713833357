import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, timeOf } from '../../../src-shared/time/day';
import { firstOccurrence, nextOccurrence, repeatProblem } from '../../../src-shared/time/repeat';
import { describeRepeat } from '../../../src-shared/time/repeat-words';

function following(rule, start, length) {
  let due = start;
  return Array.from({ length }, () => (due &&= nextOccurrence({ rule, start }, due)));
}

describe('nextOccurrence', () => {
  test.each([
    ['across the October clock change', 'FREQ=WEEKLY;BYDAY=TU', '2027-10-26T09:00', ['2027-11-02T09:00']],
    [
      'across the spring clock change',
      'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
      '2027-03-12T02:30',
      ['2027-03-15T02:30', '2027-03-16T02:30'],
    ],
    ['through a skipped hour', 'FREQ=DAILY', '2027-03-13T02:30', ['2027-03-14T02:30', '2027-03-15T02:30']],
    ['from 31 January', 'FREQ=MONTHLY', '2027-01-31', ['2027-02-28', '2027-03-31', '2027-04-30']],
    ['from 30 January', 'FREQ=MONTHLY', '2027-01-30', ['2027-02-28', '2027-03-30', '2027-04-30']],
    [
      'on two dates',
      'FREQ=MONTHLY;BYMONTHDAY=15,30',
      '2027-02-15',
      ['2027-02-28', '2027-03-15', '2027-03-30'],
    ],
    [
      'from a leap day',
      'FREQ=YEARLY',
      '2028-02-29',
      ['2029-02-28', '2030-02-28', '2031-02-28', '2032-02-29'],
    ],
    ['from 30 March, yearly', 'FREQ=YEARLY', '2027-03-30', ['2028-03-30', '2029-03-30']],
    ['to COUNT', 'FREQ=MONTHLY;COUNT=3', '2027-01-30', ['2027-02-28', '2027-03-30', null]],
    ['to UNTIL', 'FREQ=DAILY;UNTIL=20270311', '2027-03-10T18:00', ['2027-03-11T18:00', null]],
    ['never', 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', '2027-03-10', [null]],
  ])('%s', (_, rule, start, expected) => {
    expect(following(rule, start, expected.length)).toEqual(expected);
  });

  test('a bare day stands for all of it', () => {
    const repeat = { rule: 'FREQ=DAILY', start: '2027-03-01T18:00' };
    expect(nextOccurrence(repeat, '2027-03-10T09:00')).toBe('2027-03-10T18:00');
    expect(nextOccurrence(repeat, '2027-03-10')).toBe('2027-03-11T18:00');
  });

  test('from completion, the interval counts from that day', () => {
    const repeat = { rule: 'FREQ=MONTHLY;INTERVAL=3', start: '2027-01-05T18:00', fromCompletion: true };
    expect(nextOccurrence(repeat, '2027-03-31T09:00')).toBe('2027-06-30T18:00');
  });

  test('an old series keeps its rhythm and its time', async () => {
    const property = fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(20_000), (weeks, age) => {
      const repeat = { rule: `FREQ=WEEKLY;INTERVAL=${weeks}`, start: '2001-01-03T07:45' };
      const next = nextOccurrence(repeat, addDays('2001-01-03', age));
      expect(next.slice(0, 10)).toBe(addDays('2001-01-03', (Math.floor(age / (weeks * 7)) + 1) * weeks * 7));
      expect(timeOf(next)).toBe('07:45');
    });
    await fc.assert(property, { seed: 7 });
  });
});

test.each([
  ['FREQ=WEEKLY;BYDAY=WE', '2027-03-10T08:00', '2027-03-10T08:00'],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=TU', '2027-03-10', '2027-03-16'],
  ['FREQ=MONTHLY;BYMONTHDAY=31', '2027-04-10', '2027-04-30'],
  ['FREQ=DAILY;UNTIL=20270101', '2027-03-10', null],
])('%s first occurs from %s on %s', (rule, from, first) => {
  expect(firstOccurrence(rule, from)).toBe(first);
});

test.each([
  ['FREQ=DAILY', 'Every day'],
  ['FREQ=WEEKLY', 'Every Tuesday'],
  ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', 'Every weekday'],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH', 'Every 2 weeks on Monday and Thursday'],
  ['FREQ=MONTHLY;BYDAY=-1FR', 'Every month on the last Friday'],
  ['FREQ=MONTHLY;BYMONTHDAY=1,-1;COUNT=4', 'Every month on the 1st and last day, 4 times'],
  ['FREQ=YEARLY;UNTIL=20300101', 'Every year on the 16th of March until 1 Jan 2030'],
])('%s reads "%s"', (rule, words) => {
  expect(describeRepeat({ rule, start: '2027-03-16' })).toBe(words);
  expect(repeatProblem(rule)).toBeNull();
});

test.each([
  ['', 'cannot be read'],
  ['FREQ=SOMETIMES', 'cannot be read'],
  ['FREQ=DAILY;INTERVAL=-1', 'cannot be read'],
  ['FREQ=DAILY;UNTIL=20270231', 'cannot be read'],
  ['FREQ=HOURLY', 'more than once a day'],
  ['FREQ=DAILY;BYHOUR=9,17', 'more than once a day'],
  ['FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', 'never occurs'],
  ['FREQ=MONTHLY;BYDAY=MO;BYSETPOS=9', 'never occurs'],
  ['FREQ=MONTHLY;BYDAY=53MO', 'never occurs'],
])('"%s" %s', (rule, problem) => {
  expect(repeatProblem(rule)).toContain(problem);
});
