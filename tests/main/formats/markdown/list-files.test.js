import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readIndex, writeIndex } from '../../../../src-main/formats/markdown/lists/index-file';
import { readListFile, writeListFile } from '../../../../src-main/formats/markdown/lists/list-file';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../../../fixtures/lists', name), 'utf8');
const [seeds, index] = [fixture('seeds.md'), fixture('index.md')];
const list = { name: 'seeds', title: 'Seeds', description: 'What to sow: next year' };
const [chard, mache, basil] = ['Chard (April)', 'Mâche (August)', 'Basil (May)'];

const PIECES = [
  '[x] ',
  '[ ]',
  '<!--',
  '-->',
  '# ',
  '```',
  '\\',
  '-',
  '*',
  ' ',
  '"',
  "'",
  ', ',
  ' — ',
  ': ',
  '.md',
  '“',
  '.',
  '1',
  'a',
  'null',
  '\u2028',
  '\t',
];
const line = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES),
      fc.constantFrom(...PIECES),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
    ),
    { maxLength: 5 },
  )
  .map((pieces) => pieces.join('').trim());
const text = line.filter(Boolean);
const ODD = [
  null,
  '',
  'prose',
  '<!-- open\n- a',
  '```\n- a\n',
  '- \n',
  '1. a\n   more\n  - b\n',
  '---\n- a\n---\n',
];

test('a list file gives its bullets, and nothing from comments or fences', () => {
  expect(readListFile(seeds)).toEqual({
    title: list.title,
    description: list.description,
    items: [
      ...[chard, mache, basil].map((text) => ({ text, checked: false })),
      { text: 'Chives (March)', checked: true },
    ],
  });
});

test.each([
  ['nothing', [chard, mache, basil], '', ''],
  ['an addition', [chard, mache, basil, 'Dill'], `${basil}\n`, `${basil}\n* Dill\n`],
  ['a check', [chard, basil], `* ${mache}\n`, ''],
  ['an edit', ['Beet', mache, basil], chard, 'Beet'],
  ['a move', [mache, chard, basil], /(\* Chard.*\n.*\n)(.*\n)/, '$2$1'],
  ['an uncheck', [chard, mache, basil, 'Chives (March)'], '[x]', '[ ]'],
])('writing %s changes only its own lines', (_name, items, from, to) => {
  expect(writeListFile(list, items, seeds)).toBe(seeds.replace(from, to));
});

test('a new title leaves the other keys and a heading of its own alone', () => {
  expect(writeListFile({ ...list, title: 'Sow: soon' }, [chard, mache, basil], seeds)).toBe(
    seeds.replace('title: Seeds', 'title: "Sow: soon"'),
  );
  expect(writeListFile(list, ['a'], null)).toBe(
    '---\nname: seeds\ntitle: Seeds\ndescription: "What to sow: next year"\n---\n\n# Seeds\n\n- a\n',
  );
});

test('a file with no heading and no bullets gains a heading above its first item', () => {
  const bare = { name: 'seeds', title: 'seeds', description: '' };
  expect(writeListFile(bare, [], 'Just prose.\n')).toBe('Just prose.\n');
  expect(writeListFile(bare, ['a'], 'Just prose.\n')).toBe('Just prose.\n\n# seeds\n\n- a\n');
});

test('any list reads back as it was written, over any file', async () => {
  const items = fc.array(fc.oneof(text, fc.constantFrom(chard, mache, basil, 'a', 'b', 'Chives (March)')));
  const version = fc.record({ title: text, description: line, items });
  await fc.assert(
    fc.property(fc.constantFrom(seeds, ...ODD), fc.array(version, { maxLength: 3 }), (file, versions) => {
      for (const { items, ...fields } of versions) {
        file = writeListFile({ name: 'my list', ...fields }, items, file);
        const { title, description = '', items: read } = readListFile(file);
        expect({ title, description }).toEqual({ ...fields });
        expect(read.filter(({ checked }) => !checked).map(({ text }) => text)).toEqual(items);
        expect(writeListFile({ name: 'my list', ...fields }, items, file)).toBe(file);
      }
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('an index gives its entries, and a change touches only its own lines', () => {
  const [first, second, ...rest] = readIndex(index);
  expect(rest).toEqual([]);
  expect(first).toEqual({
    name: 'seeds',
    title: 'Seeds — spring order',
    description: 'what to sow next year.',
    triggers: ['to sow', 'in seeds — X', 'seed, bulb or tuber'],
    formatNotes: '`- Name (month)`.',
  });
  expect(writeIndex([second, first], index)).toBe(index);
  expect(writeIndex([first, { ...second, triggers: ['when'] }], index)).toBe(
    index.replace('timetable', 'when'),
  );
  expect(writeIndex([first, second], writeIndex([first], index))).toBe(index);
});

test('any index reads back as it was written, over any file', async () => {
  const name = fc.constantFrom('seeds', 'a - b', 'a.md b', 'книги');
  const entry = fc.record({
    name,
    title: text,
    description: line,
    triggers: fc.array(text),
    formatNotes: line,
  });
  const version = fc.uniqueArray(entry, { selector: ({ name }) => name });
  const byName = (lists) => Object.fromEntries(lists.map((each) => [each.name, { ...each }]));
  await fc.assert(
    fc.property(fc.constantFrom(index, ...ODD), fc.array(version, { maxLength: 3 }), (file, versions) => {
      for (const lists of versions) {
        file = writeIndex(lists, file);
        expect(byName(readIndex(file))).toEqual(byName(lists));
        expect(writeIndex(lists, file)).toBe(file);
      }
    }),
    { seed: 6, numRuns: 300 },
  );
});
