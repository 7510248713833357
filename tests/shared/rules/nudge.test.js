import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { blankOf } from '../../../src-shared/records/schema';
import { viewItem } from '../../../src-shared/rules/views/item';
import { addWorkingDays, workingDaysBetween } from '../../../src-shared/time/calendar';
import { addDays } from '../../../src-shared/time/day';
import { momentAt } from '../../../src-shared/time/moment';

const view = (description, status = '') =>
  viewItem(
    { ...blankOf(itemSchema, '2027-03-01T12:00:00.000Z'), description, status },
    momentAt('2027-03-08T12:00:00Z', 'UTC'),
  );

test.each([
  ['waiting on Legal for the sign-off', '', 'Hi Legal, is there any news on the sign-off?'],
  ['Waiting on Legal', '', 'Hi Legal, is there any news?'],
  ['still waiting on legal about the NDA since Tuesday', '', 'Hi, is there any news on the NDA?'],
  ['waiting for Ana’s feedback', '', 'Hi Ana, is there any news on your feedback?'],
  [
    'waiting for Ana to send the logs from Staging',
    '',
    'Hi Ana, have you had a chance to send the logs from Staging?',
  ],
  ['awaiting a quote from the venue team', '', 'Hi, is there any news on the quote?'],
  ['Lease renewal (waiting on Sam)', '', 'Hi Sam, is there any news on “Lease renewal”?'],
  ['Waiting for a reply from Dana Reyes: Lease', '', 'Hi Dana Reyes, is there any news on “Lease”?'],
  ['Waiting for a reply from dana@example.com: Lease', '', 'Hi, is there any news on “Lease”?'],
  ['Data agreement', '[BLOCKED] waiting on Legal', 'Hi Legal, is there any news on “Data agreement”?'],
  ['Launch', 'blocked by @bo for a key', 'Hi @bo, is there any news on the key for “Launch”?'],
  ['Boiler', 'waiting on the landlord', 'Hi, is there any news on “Boiler”?'],
  ['Boiler', 'waiting for a quote from my plumber', 'Hi, is there any news on “Boiler”?'],
  ['Boiler', '[BLOCKED] Waiting on the sweep', 'Hi, is there any news on “Boiler”?'],
  ['Launch', '[BLOCKED]', 'Hi, is there any news on “Launch”?'],
  ['Launch', 'waiting on the release team', 'Hi, is there any news on “Launch”?'],
])('the nudge for “%s” with the status “%s” could be sent', (title, status, nudge) => {
  expect(view(title, status)).toMatchObject({ nudge, move: 'mine', moveDetail: { verb: 'Chase' } });
});

test.each([
  'waiting on CI',
  'waiting for the parcel',
  'waiting on the test results',
  'awaiting delivery on Friday',
  '[BLOCKED] the lift is broken',
  'waiting for the nightly build',
  'blocked by TODO-7',
  '[BLOCKED] on acme/api#12',
  '[BLOCKED] CI is red',
  'waiting for https://github.com/acme/api/pull/12',
  'waiting for Monday',
  '[BLOCKED] Waiting until the paint dries',
])('nobody is chased for “%s”', (status) => {
  expect(view('Launch', status)).toMatchObject({ nudge: null, move: 'theirs' });
});

test('counting working days reverses adding them', () => {
  fc.assert(
    fc.property(fc.nat(30), fc.nat(400), (start, count) => {
      const from = addDays('2027-01-01', start);
      expect(workingDaysBetween(from, addWorkingDays(from, count))).toBe(count);
    }),
    { seed: 1 },
  );
});
