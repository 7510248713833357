import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTyped } from '../../../src-shared/text/merge-lines';

test.each([
  ['nothing else changed', 'a ', 'a b', 'a', 'a b'],
  ['a paragraph was appended', 'a', 'a b', 'a\n\nc', 'a b\n\nc'],
  ['another line was removed', 'a\nb\nc', 'a\nb\nc d', 'b\nc', 'b\nc d'],
  ['the same line was changed', 'a', 'a b', 'a c', 'a b\na c'],
  ['the same line was added', 'a', 'a\nb', 'a\nb', 'a\nb'],
])('typing is merged when %s', (_name, base, typed, stored, merged) => {
  expect(mergeTyped(base, typed, stored)).toBe(merged);
});

test('no line that either side added is lost', () => {
  const lines = fc.array(fc.constantFrom('', 'a', 'b', 'c', 'd', 'e'), { maxLength: 6 });
  const keepsAdded = (base, typed, stored) => {
    const merged = mergeTyped(base.join('\n'), typed.join('\n'), stored.join('\n')).split('\n');
    const added = [...typed, ...stored].filter((line) => line !== '' && !base.includes(line));
    expect(merged).toEqual(expect.arrayContaining(added));
  };
  fc.assert(fc.property(lines, lines, lines, keepsAdded), { seed: 3, numRuns: 2000 });
});
