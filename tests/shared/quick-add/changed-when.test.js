import { expect, test } from 'vitest';
import { readChangedWhen } from '../../../src-shared/quick-add/changed-when';
import { momentAt } from '../../../src-shared/time/moment';

const now = momentAt('2027-03-06T15:00:00Z', 'America/New_York');

test.each([
  ['every 15th', '2027-04-01', '2027-03-15'],
  ['every monday', '2027-04-01T09:00', '2027-03-08T09:00'],
  ['every month', '2027-04-01T09:00', '2027-04-01T09:00'],
  ['every week starting Monday', '2027-04-01', '2027-03-08'],
  ['3pm', '2027-04-01', '2027-04-01T15:00'],
])('on 6 March, “%s” for something due %s gives %s', (phrase, from, due) => {
  const when = readChangedWhen(phrase, from, now, 'en-US');
  expect([when.due, when.repeat?.start ?? due]).toEqual([due, due]);
});
