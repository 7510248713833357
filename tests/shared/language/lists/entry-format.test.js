import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishEntry, readFormat, withNextPart } from '../../../../src-shared/language/lists/entry-format';

const BOOK = readFormat('Title — Author (year)');

test.each([
  ['Title — Author (year)', ['Title', 'Author', 'year']],
  ['Write each as `name, sets x reps`.', ['name', 'sets', 'reps']],
  ['Title (year) - director', ['Title', 'year', 'director']],
  ['One film a line, with the year if you know it', undefined],
  ['Title', undefined],
  ['', undefined],
])('the parts of “%s”', (notes, names) =>
  expect(readFormat(notes)?.parts.map(({ name }) => name)).toEqual(names),
);

test.each([
  ['Emma', 'Emma — ', 'Emma'],
  ['Emma — ', null, 'Emma'],
  ['Emma - Austen', 'Emma - Austen (', 'Emma - Austen'],
  ['Emma — Austen (', null, 'Emma — Austen'],
  ['Emma — Austen (1815', null, 'Emma — Austen (1815)'],
  ['Emma (1815), a gift', null, 'Emma (1815), a gift'],
  ['', null, ''],
])('after “%s”, Tab gives “%s” and Enter adds “%s”', (entry, continued, added) =>
  expect([withNextPart(BOOK, entry), finishEntry(BOOK, entry)]).toEqual([continued, added]),
);

test('no typed word is lost', async () => {
  const pieces = fc.array(fc.constantFrom('Emma', '1815', ' ', ' — ', ' - ', ' (', ')', ', '));
  const words = (text) => text.match(/\w+/g)?.join() ?? '';
  await fc.assert(
    fc.property(pieces, (each) => words(finishEntry(BOOK, each.join(''))) === words(each.join(''))),
    { seed: 1 },
  );
});
