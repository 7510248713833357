import { expect, test } from 'vitest';
import {
  hiddenLines,
  isRule,
  readBullet,
  readHeading,
  writeHeading,
} from '../../../src-shared/text/markdown';

test.each([
  ['a fence with a language does not close one', '```\n```js\n- a\n```\n- b', 4],
  ['text after a fence does not close one', '~~~\n~~~ end\n- a\n~~~\n- b', 4],
  ['a shorter fence does not close a longer one', '````\n```\n- a\n`````\n- b', 4],
  ['a comment ends where it is closed', '<!--\n- a -->\n- b', 2],
  ['code inside a line opens nothing', '```a``` b\n- b', 0],
])('%s', (_name, text, firstVisible) => {
  expect(hiddenLines(text.split('\n')).indexOf(false)).toBe(firstVisible);
});

test.each([
  ['## Books ##', { depth: 2, text: 'Books' }],
  ['# Learn C#', { depth: 1, text: 'Learn C#' }],
  ['#\u00a0Books', { depth: 1, text: 'Books' }],
  ['##', { depth: 2, text: '' }],
  ['#books', null],
])('the heading in %j', (line, heading) => {
  expect(readHeading(line)).toEqual(heading);
});

test.each(['Books', 'Press #', 'Press ## #'])('the heading %j is read back as it was written', (text) => {
  expect(readHeading(writeHeading(3, text))).toEqual({ depth: 3, text });
});

test.each([
  ['-', { text: '', checked: null }],
  ['-\u00a0Milk', { text: 'Milk' }],
  [`-${' '.repeat(12)}[x] Milk`, { text: 'Milk', checked: true }],
  [`${' '.repeat(44)}- Milk`, { text: 'Milk', indent: 44 }],
  ['\t999) [ ] Milk', { prefix: '\t999) ', indent: 4, numbered: true, checked: false }],
  ['- ==', { text: '==' }],
  ['* -_-', { text: '-_-' }],
])('%j is a list item', (line, bullet) => {
  expect(readBullet(line)).toMatchObject(bullet);
});

test.each(['2024. What a year', '- - -', '-5 degrees'])('%j is not a list item', (line) => {
  expect(readBullet(line)).toBeNull();
});

test('a rule repeats one character', () => {
  expect(['---', '* * *', '___', '===', '-*-', '--'].filter(isRule)).toEqual(['---', '* * *', '___', '===']);
});
