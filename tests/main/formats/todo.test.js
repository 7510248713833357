import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainLine, plainText } from '../../../src-main/formats/icalendar/todo-description';
import { dayOrInstant, readTodo } from '../../../src-main/formats/icalendar/todo-read';
import { blankTodo, patchTodo } from '../../../src-main/formats/icalendar/todo-write';
import { localOf, momentAt } from '../../../src-shared/time/moment';
import { todoText } from '../../support/phone.js';

const NOW = momentAt('2027-03-10T15:00:00Z', 'America/New_York');
const AWKWARD = [
  '\n',
  '\r\n',
  '\\',
  '\\n',
  ',',
  ';',
  ':',
  ' ',
  '— Steps —',
  '— Link: ',
  'https://a.example/',
  '[x] ',
  'END:VTODO',
  '😀',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 30 })), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''));
const line = text.map(plainLine).filter(Boolean);
const fields = fc.record({
  title: line,
  notes: text.map(plainText),
  steps: fc.array(fc.record({ title: line, done: fc.boolean() }), { maxLength: 3 }),
  link: fc.constantFrom(null, 'https://example.org/a,b;c?d=e#f'),
  due: fc.option(
    fc
      .tuple(fc.integer({ min: 29e6, max: 32e6 }), fc.constantFrom(10, 16))
      .map(([minutes, length]) => localOf(minutes * 60_000, 'UTC').slice(0, length)),
  ),
  priority: fc.constantFrom(null, 'high', 'medium', 'low'),
  state: fc.constantFrom('open', 'done', 'cancelled'),
});
const zone = fc.constantFrom('UTC', 'America/New_York', 'Australia/Lord_Howe', 'Asia/Kolkata');

it('reads back what it wrote, over any earlier version', () => {
  const property = fc.property(fields, fields, zone, (first, second, zone) => {
    const now = momentAt(NOW.instant, zone);
    let written = blankTodo('a').replace('END:VTODO', 'X-OTHER;A="b:c":d\\,e\r\n$&');
    for (const each of [first, second]) {
      const wanted = { ...each, due: each.due && dayOrInstant(each.due, zone) };
      written = patchTodo(written, wanted, 'stamp', now) ?? written;
      expect(readTodo(written, now)).toMatchObject(wanted);
      expect(patchTodo(written, wanted, 'stamp', now)).toBeNull();
    }
    expect(written).toContain('X-OTHER;A="b:c":d\\,e');
    expect(written.split('\r\n').filter((each) => Buffer.byteLength(each) > 75)).toEqual([]);
  });
  fc.assert(property, { seed: 26, numRuns: 300 });
});

it('takes what is typed below the steps as notes', () => {
  const task = readTodo(todoText(['UID:a', 'DESCRIPTION:Top\\n\\n— Steps —\\n[X]a\\n- [] b\\nBelow']), NOW);
  expect([task.notes, task.steps]).toEqual([
    'Top\n\nBelow',
    [
      { title: 'a', done: true },
      { title: 'b', done: false },
    ],
  ]);
});

it.each([
  [['DUE:20270230T090000'], /does not exist/],
  [['DUE;TZID=Nowhere:20270312T090000'], /time zone/],
  [['DUE:20270312T090000', 'RRULE:FREQ=SECONDLY'], /cannot follow/],
  [['RRULE:FREQ=DAILY'], /no date/],
  [['END:VTODO', 'BEGIN:VTODO', 'UID:b'], /exactly one/],
])('refuses %j', (lines, message) => {
  expect(() => readTodo(todoText(['UID:a', ...lines]), NOW)).toThrow(message);
});
