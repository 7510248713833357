import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLine } from '../../../../src-shared/language/quick-add/read-line';
import { isDue } from '../../../../src-shared/time/day';
import { repeatProblem } from '../../../../src-shared/time/repeat';
import { optionsAt } from './options';

const WORDS =
  `call Sam the on at by in for every every! other until starting next last of month week days times
  today tomorrow fri Monday sun May Feb 0 2 30 999 1st 31st 3pm 9:30 noon morning 4/9 2027-02-31 2027-04-02
  daily weekdays p1 P5 remind me to , - ( ) " a/b#1 é 🎉 UTC`.split(/\s+/);
const line = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...WORDS), weight: 9 }, fc.string({ unit: 'binary' })), {
    maxLength: 10,
  })
  .map((words) => words.join(' '));
const options = fc
  .tuple(fc.integer({ min: 1.7e12, max: 2e12 }), fc.constantFrom('Pacific/Auckland', 'America/Los_Angeles'))
  .map(([instant, zone]) => optionsAt(instant, zone));
const holds = (check) => fc.assert(fc.property(line, options, check), { seed: 7, numRuns: 1500 });

test('the title keeps, in order, every letter and digit that is not highlighted', async () => {
  const letters = (text) => text.replace(/[^\p{L}\d]/gu, '');
  await holds((text, at) => {
    const { title, highlights } = readLine(text, at);
    const cuts = highlights.filter(({ meaning }) => meaning !== 'link');
    const kept = cuts.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
    expect(letters(title)).toBe(letters(kept));
    expect(title === '').toBe(text.trim() === '');
  });
});

test('highlights are ordered, and what is read is valid', async () => {
  await holds((text, at) => {
    const { highlights, due, repeat } = readLine(text, at);
    highlights.forEach(({ start, end }, index) => {
      expect(start).toBeGreaterThanOrEqual(highlights[index - 1]?.end ?? 0);
      expect(end).toBeGreaterThan(start);
      expect(end).toBeLessThanOrEqual(text.length);
    });
    expect(due === null || isDue(due)).toBe(true);
    if (repeat) expect([repeat.start, repeatProblem(repeat.rule)]).toEqual([due, null]);
  });
});

test('a line that is all plain is all title', async () => {
  await holds((text, at) => {
    const reading = readLine(text, { ...at, plain: [{ start: 0, end: text.length }] });
    expect(reading).toMatchObject({ title: text.trim(), due: null, priority: null, highlights: [] });
  });
});

test.each(['a ', 'SAT ', 'every mon, ', '"', '“a', '1', 'a/', ' ', '(', 'at 5 x ', 'https://a.b/'])(
  'a long line of %j is read to its end',
  (unit) => {
    expect(readLine(`x ${unit.repeat(30_000 / unit.length)} x p1`, optionsAt()).priority).toBe('P1');
  },
);
