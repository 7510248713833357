import { afterEach, expect, test } from 'vitest';
import { describeWait } from '../../../src-shared/rules/wait';
import * as words from '../../../src-shared/time/date-words';
import { describeRepeat } from '../../../src-shared/time/repeat-words';
import { openTestApp } from '../../support/app.js';

afterEach(() => words.setDateLocale('en-GB'));

test.each([
  ['en-US', 'March 12', 'Mar 12, 2027, 3:00 PM', 'Friday, 3:00 PM'],
  ['en-GB', '12 March', '12 Mar 2027, 15:00', 'Friday, 15:00'],
  ['de-DE', '12 March', '12 Mar 2027, 15:00', 'Friday, 15:00'],
])('a due date in %s', (locale, ...expected) => {
  words.setDateLocale(locale);
  const due = '2027-03-12T15:00';
  expect([words.dateName(due), words.fullDue(due), words.relativeDue(due, '2027-03-10')]).toEqual(expected);
});

test.each([
  ['dueAt', '2028-02-29', '29 Feb 2028'],
  ['planned', 'someday', 'someday'],
  ['due', '2027-02-31', '2027-02-31'],
  ['title', '2027-03-12', '2027-03-12'],
])('the field %s with %s reads as %s', (name, value, expected) => {
  expect(words.fieldInWords(name, value)).toBe(expected);
});

test('repeats and waits follow the locale', () => {
  words.setDateLocale('en-US');
  const repeat = { rule: 'FREQ=DAILY;UNTIL=20270401', start: '2027-03-12T09:00', times: ['09:00', '21:00'] };
  expect(describeRepeat(repeat)).toBe('Every day at 9:00 AM and 9:00 PM until Apr 1, 2027');
  const wait = { on: 'acme/sdk#55', event: 'unreviewed', by: '2027-03-12T17:00' };
  expect(describeWait(wait)).toMatch(/ by Mar 12, 2027, 5:00 PM$/);
});

test('history and errors follow the locale, and leave the user’s text alone', async () => {
  words.setDateLocale('en-US');
  const { run } = await openTestApp();
  const { id } = run('items.add', { description: 'Pack' });
  run('items.update', { id, description: '2027-03-20', due: '2027-03-12T15:00' });
  expect(run('history.list', { subject: id })[0].subjects[0].edits).toEqual([
    'Title: Pack → 2027-03-20',
    'Deadline: none → Mar 12, 2027, 3:00 PM',
  ]);
  expect(() => run('items.snooze', { ids: [id], until: '2027-03-09T13:00' })).toThrow(
    'Cannot snooze until Mar 9, 2027, 1:00 PM,',
  );
});
