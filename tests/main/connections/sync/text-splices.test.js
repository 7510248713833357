import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  beginDocument,
  changeDocument,
  mergeDocuments,
  readDocument,
} from '../../../../src-main/connections/sync/document';

const withNotes = (bytes, notes) =>
  changeDocument(bytes, { registers: new Map(), texts: { notes }, isEdit: true }).bytes;
const notesOf = (bytes) => readDocument(bytes).texts.notes;

function merged(start, one, other) {
  const bytes = beginDocument({ notes: start });
  return notesOf(mergeDocuments(withNotes(bytes, one), withNotes(bytes, other)).bytes);
}

test('a document holds exactly the text that it was last given', () => {
  const text = fc
    .array(fc.constantFrom('a', 'word', ' ', '\n', '\r\n', '😀', 'é', '👩‍💻'), { maxLength: 25 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (old, next) => notesOf(withNotes(beginDocument({ notes: old }), next)) === next),
    { seed: 25, numRuns: 300 },
  );
});

test('edits to different parts of a line, or to different lines, both hold', () => {
  expect(merged('call the bank', 'First call the bank', 'call the bank today')).toBe(
    'First call the bank today',
  );
  expect(merged('one\ntwo\nthree', 'One\ntwo\nThree', 'one\n2\nthree')).toBe('One\n2\nThree');
});

test('the same edit on two computers counts once, whatever else each has changed', () => {
  const text = fc
    .array(fc.constantFrom('a ', '[x] ', '[ ] ', '\n', '😀'), { maxLength: 25 })
    .map((parts) => parts.join(''));
  const starred = (bytes, key) =>
    changeDocument(bytes, { registers: new Map([[key, 'yes']]), texts: {}, isEdit: true }).bytes;
  fc.assert(
    fc.property(text, text, text, (first, second, third) => {
      const start = withNotes(starred(beginDocument({ notes: first }), 'a'), second);
      const [one, other] = [withNotes(starred(start, 'b'), third), withNotes(start, third)];
      const both = mergeDocuments(one, other).bytes;
      expect([notesOf(both), notesOf(withNotes(both, first))]).toEqual([third, first]);
    }),
    { seed: 26, numRuns: 100 },
  );
  expect(merged('[ ] a\nb\nc', '[x] a\nb\nc d', '[x] a\nb\nc')).toBe('[x] a\nb\nc d');
});

test('two rewrites of one sentence both stay readable', () => {
  const notes = merged('the old text', 'ask Dana about dates', 'order the tiles');
  expect(notes).toContain('ask Dana about dates');
  expect(notes).toContain('order the tiles');
});

test('a record that two computers began with the same notes has them once, and with different notes has both', () => {
  const both = (one, other) =>
    notesOf(mergeDocuments(beginDocument({ notes: one }), beginDocument({ notes: other })).bytes);
  expect(both('same', 'same')).toBe('same');
  expect(both('same', 'same and more')).toBe('same and more');
  expect(both('the longer', 'short')).toBe('the longer\n\nshort');
});
