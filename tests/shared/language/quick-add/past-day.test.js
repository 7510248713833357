import { expect, test } from 'vitest';
import { readPastDay } from '../../../../src-shared/language/quick-add/past-day';
import { momentAt } from '../../../../src-shared/time/moment';

const now = momentAt('2027-03-10T15:00:00Z', 'America/New_York');

test.each([
  ['today', '2027-03-10'],
  ['yesterday', '2027-03-09'],
  ['monday', '2027-03-08'],
  ['wed', '2027-03-10'],
  ['friday', '2027-03-05'],
  ['March 9', '2027-03-09'],
  ['March 10', '2027-03-10'],
  ['24 December', '2026-12-24'],
  ['March 9 2026', '2026-03-09'],
  ['March 9 2028', null],
  ['tomorrow', null],
  ['next friday', null],
  ['February 30', null],
  ['soon', null],
])('looking back from Wednesday 10 March, “%s” is %s', (phrase, day) => {
  expect(readPastDay(phrase, now, 'en-US')).toBe(day);
});
