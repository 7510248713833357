import { expect, test } from 'vitest';
import { retype } from '../../../src-renderer/ui/draft';

const draft = { text: 'call Sat now', plain: [{ start: 5, end: 8 }] };

test.each([
  ['please call Sat now', [{ start: 12, end: 15 }]],
  ['call Sat now p1', [{ start: 5, end: 8 }]],
  ['call Sa now', []],
])('a plain stretch follows the edit to “%s”', (text, plain) => {
  expect(retype(draft, text).plain).toEqual(plain);
});
