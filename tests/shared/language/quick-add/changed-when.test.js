import { expect, test } from 'vitest';
import { readChangedWhen } from '../../../../src-shared/language/quick-add/changed-when';
import { momentAt } from '../../../../src-shared/time/moment';

const now = momentAt('2027-03-06T15:00:00Z', 'America/New_York');

test.each([
  ['every 15th', '2027-04-01', '2027-03-15'],
  ['every monday', '2027-04-01T09:00', '2027-03-08T09:00'],
  ['every month', '2027-04-01T09:00', '2027-04-01T09:00'],
  ['every weekday', '2027-04-01', '2027-04-01'],
  ['every thursday', '2027-04-01T09:00', '2027-04-01T09:00'],
  ['every week starting Monday', '2027-04-01', '2027-03-08'],
  ['3pm', '2027-04-01', '2027-04-01T15:00'],
])('on 6 March, “%s” for something due %s gives %s', (phrase, from, due) => {
  const when = readChangedWhen(phrase, from, now, 'en-US');
  expect([when.due, when.repeat?.start ?? due]).toEqual([due, due]);
});

test.each([
  ['at 5', '17:00'],
  ['4.30pm', '16:30'],
  ['half past 4', '16:30'],
  ['quarter to 6', '17:45'],
  ['at 9', '09:00'],
  ['5 o’clock', '17:00'],
  ['17.30', '17:30'],
  ['evening', '18:00'],
  ['midnight', '23:59'],
  ['3-4pm', '15:00'],
  ['2pm PST', '17:00'],
])('“%s” keeps Friday', (phrase, time) => {
  const due = readChangedWhen(phrase, '2027-03-12T10:00', now, 'en-US')?.due;
  expect(due).toBe(`2027-03-12T${time}`);
});

test.each([
  ['in 2 hours', '2027-03-12T10:00', '2027-03-06T12:00'],
  ['tonight', '2027-03-12T10:00', '2027-03-06T20:00'],
  ['at 5', '2027-03-01T10:00', '2027-03-06T17:00'],
])('“%s” for something due %s gives %s', (phrase, from, due) => {
  expect(readChangedWhen(phrase, from, now, 'en-US').due).toBe(due);
});
