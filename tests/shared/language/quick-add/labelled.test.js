import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { readLine } from '../../../../src-shared/language/quick-add/read-line';
import { firstDues } from '../../../../src-shared/time/series';
import { optionsAt } from './options';

const rowsOf = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));

test.each([
  ['development', ['dentist 14/4']],
  ['held-out', []],
  ['hard', []],
  ['fresh-1', []],
  ['fresh-2', ['request 3 days off in June by March 26']],
  ['fresh-3', []],
  ['fresh-4', ['focus block 2-4 tomorrow']],
  ['fresh-5', ['call grandpa sunday arvo', '3/22 dispute the parking ticket']],
  ['fresh-6', ['watch Any Given Sunday', 'play Monday Monday at the party']],
])('the %s set is read as labelled, but for its known misses', (name, known) => {
  const misses = rowsOf(`quick-add-${name}`).filter(({ text, ...expected }) => {
    const { title, due, priority, repeat } = readLine(text, optionsAt());
    return !isDeepStrictEqual({ title, due, priority, repeats: repeat !== null }, expected);
  });
  expect(misses.map(({ text }) => text)).toEqual(known);
});

test.each(rowsOf('date-phrases'))('$input', ({ input, now, tz, expected }) => {
  const { title, due, repeat, unread } = readLine(input, optionsAt(now, tz));
  const next = repeat && firstDues(repeat, tz, 2).slice(1);
  expect({ title, due, next, unread, ...repeat }).toMatchObject({ ...expected, unread: [] });
});
