import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCapture } from '../../../../src-shared/language/capture';
import { momentAt } from '../../../../src-shared/time/moment';

const now = momentAt(Date.parse('2027-03-09T15:00:00Z'), 'America/New_York');
const read = (text, more) => readCapture(text, { now, locale: 'en-US', ...more });

test.each([
  ['write the report start wed due mar 19', 'write the report', '2027-03-10', '2027-03-19'],
  ['write the report due mar 19 start wed', 'write the report', '2027-03-10', '2027-03-19'],
  ['write the report, start on Wednesday, due Friday', 'write the report', '2027-03-10', '2027-03-12'],
  ['write the report start wed by friday p1', 'write the report', '2027-03-10', '2027-03-12'],
  ['write docs start today', 'write docs', '2027-03-09', null],
  ['write docs (start next monday)', 'write docs', '2027-03-15', null],
  ['start the audit start tomorrow', 'start the audit', '2027-03-10', null],
  ['learn Zig someday', 'learn Zig', 'someday', null],
  ['Someday: learn Zig', 'learn Zig', 'someday', null],
  ['renew the passport someday due june 1', 'renew the passport', 'someday', '2027-06-01'],
])('%s plans a todo', (text, title, planned, due) => {
  expect(read(text)).toMatchObject({ kind: 'todo', title, planned, due, unread: [], problem: null });
});

test.each([
  'start the dishwasher tomorrow',
  'classes start monday',
  'make a fresh start monday',
  'please start monday meeting notes',
  'remind me to pack start wed',
  'standup every day start monday',
  'write the report start wed 9am',
  'write the report "start wed"',
  'clear out the someday pile',
  'someday list review',
  'someday',
])('%s has no plan', (text) => {
  expect(read(text).planned).toBeUndefined();
});

test.each([
  ['write the report start wed due fri 3pm', { planned: '2027-03-10', due: '2027-03-12T15:00' }],
  [
    'call Sam tomorrow 3pm start today',
    { title: 'call Sam', planned: '2027-03-09', due: '2027-03-10T15:00' },
  ],
  ['remind me to pack friday start wed', { title: 'pack', planned: '2027-03-10', due: '2027-03-12' }],
  ['call Sam fri 3pm after TODO-7', { title: 'call Sam', due: '2027-03-12T15:00', wait: { on: 'TODO-7' } }],
])('%s is a reminder that keeps all that it says', (text, fields) => {
  expect(read(text)).toMatchObject({ kind: 'reminder', ...fields });
  expect(read(text, { kind: 'todo' })).toMatchObject({ kind: 'todo', ...fields });
});

test('the words plan either kind, and stay in the title when they are made plain', () => {
  expect(read('learn Zig someday', { kind: 'reminder' })).toMatchObject({
    title: 'learn Zig',
    planned: 'someday',
  });
  expect(read('learn Zig someday', { plain: [{ start: 10, end: 17 }] }).title).toBe('learn Zig someday');
});

test('a plan keeps its highlights apart, and loses no word of the title', async () => {
  const word = fc.constantFrom('zebra', 'start', 'someday', 'wed', 'due', 'mar 19', 'p1', '3pm', 'by', ',');
  await fc.assert(
    fc.property(fc.array(word, { maxLength: 7 }), (words) => {
      const { title, highlights } = read(words.join(' '));
      expect(title.match(/zebra/g) ?? []).toEqual(words.filter((each) => each === 'zebra'));
      highlights.forEach(({ start }, at) =>
        expect(start).toBeGreaterThanOrEqual(highlights[at - 1]?.end ?? 0),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
