import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../support/app';
import { commandLine } from '../../../support/cli';

test('a dash is standard input where text is wanted, and is refused as a file', async () => {
  const cwd = scratchFolder();
  const tend = commandLine(scratchFolder(), { cwd, input: 'buy milk\n' });
  expect(await tend.json('add', '-')).toMatchObject({ title: 'buy milk' });
  expect(await tend.json('note', 'TODO-1', '-')).toMatchObject({ notes: 'buy milk' });
  expect(await tend('export-json', '-')).toMatchObject({ code: 2 });
  expect(readdirSync(cwd)).toEqual([]);
});

test('an export does not take the place of a link', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'real.json'), 'old');
  symlinkSync('real.json', join(cwd, 'link.json'));
  const { code, stderr } = await commandLine(scratchFolder(), { cwd })('export-json', 'link.json');
  expect([code, stderr]).toEqual([2, expect.stringContaining('not an ordinary file')]);
  expect(lstatSync(join(cwd, 'link.json')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(cwd, 'real.json'), 'utf8')).toBe('old');
});

test('each line of standard input is an item, and one Undo takes them all back', async () => {
  const tend = commandLine(scratchFolder(), { input: 'buy eggs\r\n\ncall Jo fri 3pm\nship release p1\n' });
  expect(await tend('add', '-', '--as', 'todo')).toMatchObject({ code: 2, stdout: '' });
  const lines = (await tend('add', '-', '--json')).stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { kind: 'todo', title: 'buy eggs' },
    { kind: 'reminder', title: 'call Jo' },
    { kind: 'todo', title: 'ship release' },
  ]);
  expect((await tend.json('undo')).undone.count).toBe(3);
});
