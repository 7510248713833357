import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTextFile } from '../../../../src-main/platform/text-file';
import { HEAD, openWithFolder } from '../../../support/folder.js';

const FILE = `# Crème\n\n${HEAD}| TODO-1 | Café | General | | P2 | | |\n`;

test.each([
  ['Windows-1252', Buffer.from(FILE, 'latin1'), 'utf8'],
  ['UTF-16LE', Buffer.from(`\uFEFF${FILE}`, 'utf16le'), 'utf16le'],
  ['UTF-16BE', Buffer.from(`\uFEFF${FILE}`, 'utf16le').swap16(), 'utf16le'],
  ['UTF-16 without a mark', Buffer.from(FILE, 'utf16le'), 'utf8'],
])('a file in %s loses no character when it is rewritten', async (_name, bytes, written) => {
  const app = await openWithFolder({ 'TODO.md': bytes });
  await app.follow();
  app.add('Visit 日本 🎌');
  await app.sync();
  const all = /^\uFEFF?# Crème\n[^]*\| Café \|[^]*\| Visit 日本 🎌 \|/;
  expect(readFileSync(app.path('TODO.md'), written)).toMatch(all);
  expect(await readTextFile(app.path('TODO.md'))).toMatch(all);
});

test('a file that cannot be read whole is left alone, and the status says why', async () => {
  const bytes = Buffer.concat([Buffer.from(`${FILE}日本語のメモ\n`), Buffer.from('thé\n', 'latin1')]);
  const app = await openWithFolder({ 'TODO.md': bytes });
  app.add('Pay rent');
  await app.call('folder.choose', { path: app.root });
  expect((await app.call('folder.sync')).problem).toMatch(/TODO\.md could not be read.* line 7 /);
  expect(readFileSync(app.path('TODO.md'))).toEqual(bytes);
});
