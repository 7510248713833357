import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { datesIn } from '../../src-main/features/sweep/rules/dates';
import { wordsOf } from '../../src-main/features/sweep/rules/words';
import { readDue } from '../../src-main/formats/email/due';
import { readLine } from '../../src-shared/language/quick-add/read-line';
import { monthOf } from '../../src-shared/time/calendar';
import { addDays } from '../../src-shared/time/day';
import { momentAt } from '../../src-shared/time/moment';
import { MONTH_SPELLINGS, WEEKDAY_SPELLINGS } from '../../src-shared/time/names';
import { ordinal } from '../../src-shared/time/repeat-words';

function readings(phrase, today) {
  const now = momentAt(`${today}T10:00Z`, 'UTC');
  const line = `Please send the report ${phrase}`;
  return {
    quickAdd: readLine(line, { now, locale: 'en-US' }).due,
    mail: readDue('Report', `${line}.`, [now, now]).due?.at,
    sweep: datesIn(wordsOf(line), today)[0]?.day,
  };
}
const all = (day) => ({ quickAdd: day, mail: day, sweep: day });

test.each([
  ['by next Monday', '2027-03-15'],
  ['by next Friday', '2027-03-19'],
  ['by Wednesday', '2027-03-17'],
  ['within 2 months', '2027-05-10'],
  ['within 3 working days', '2027-03-15'],
  ['by the end of the month', '2027-03-31'],
])('on Wednesday 10 March, “%s” is %s everywhere', (phrase, day) => {
  expect(readings(phrase, '2027-03-10')).toEqual(all(day));
});

const weekday = fc.constantFrom(...WEEKDAY_SPELLINGS.join(' ').split(' '));
const form = (write, ...parts) => fc.tuple(...parts).map((values) => (today) => write(today, ...values));
const monthIn = (day) => MONTH_SPELLINGS[monthOf(day) - 1].split(' ')[0];
// Mail doubts a date without a year that is far ahead, and the sweep takes one for just past.
const named = (write) =>
  form(
    (today, ahead) => write(Number(addDays(today, ahead).slice(8)), monthIn(addDays(today, ahead))),
    fc.nat(230),
  );

const phrase = fc.oneof(
  form((_, which, name) => `by ${which}${name}`, fc.constantFrom('', 'this ', 'next '), weekday),
  form((_, name) => `by ${name} next week`, weekday),
  form(
    (_, amount, unit) => `within ${amount} ${unit}`,
    fc.constantFrom(2, 3, 8, 'two', 'six'),
    fc.constantFrom('days', 'weeks', 'months', 'working days', 'business days'),
  ),
  form((_, span) => `by the end of ${span}`, fc.constantFrom('the month', 'this month', 'next month')),
  form((_, date) => `by the ${ordinal(date)}`, fc.integer({ min: 1, max: 31 })),
  named((date, month) => `by ${date} ${month}`),
  named((date, month) => `by ${month} ${ordinal(date)}`),
  named((_, month) => `by the end of ${month}`),
);

test('quick-add, mail and the sweep read a phrase as the same day', async () => {
  const agree = fc.property(phrase, fc.nat(800), (write, offset) => {
    const today = addDays('2027-01-01', offset);
    const read = readings(write(today), today);
    expect(read.quickAdd, `${write(today)} on ${today}`).not.toBeNull();
    expect(read, `${write(today)} on ${today}`).toEqual(all(read.quickAdd));
  });
  await fc.assert(agree, { seed: 10, numRuns: 600 });
});
