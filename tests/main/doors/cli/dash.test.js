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
