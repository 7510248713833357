import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTextFile, textOfFile } from '../../../src-main/platform/text-file';
import { scratchFolder } from '../../support/app.js';

function read(content) {
  const path = join(scratchFolder(), 'notes.md');
  writeFileSync(path, content);
  return readTextFile(path);
}

const TEXT = '- Café for 3 €\n';
const windows = (text) => Buffer.from(text.replace('€', '\x80'), 'latin1');

test.each(['BMW service\n', 'ID3 tags are wrong\n'])(
  'a note that starts like a binary file is text: %j',
  async (note) => {
    expect(await read(note)).toBe(note);
  },
);

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark and CRLF', `\uFEFF${TEXT.replace('\n', '\r\n')}`],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16LE without a mark', Buffer.from(TEXT, 'utf16le')],
  ['Windows-1252', windows(TEXT)],
])('%s is read', async (_name, content) => {
  expect(await read(content)).toBe(TEXT);
});

test('an accent far into a long file is read', async () => {
  const text = '- Milk\n'.repeat(60_000) + TEXT;
  expect((await read(text)).slice(-TEXT.length)).toBe(TEXT);
  expect((await read(windows(text))).slice(-TEXT.length)).toBe(TEXT);
});

test('any line of UTF-8 is read as it is', async () => {
  const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (line) => {
    expect(await textOfFile('notes.md', Buffer.from(`- ${line}\n`))).toBe(`- ${line}\n`);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a character that would be lost is refused with its line', async () => {
  const mixed = Buffer.concat([Buffer.from('- 日本 é\n'), windows('- café\n')]);
  await expect(read(mixed)).rejects.toThrow('has a character on line 2 that is not valid UTF-8');
  expect(await read('- Already \uFFFD\n')).toBe('- Already \uFFFD\n');
});
