import { expect, test } from 'vitest';
import { itemsIn, stepsIn } from '../../../../src-shared/records/list-names';

test('ticks are read, and rules and empty markers are no items', () => {
  const text = '- [x] send invoice\n---\n* * *\n- [ ]\n-\n2.\n[X]\n[ ] call Sam\n[link](a)';
  expect(stepsIn(text)).toEqual([
    { title: 'send invoice', done: true },
    { title: 'call Sam', done: false },
    { title: '[link](a)', done: false },
  ]);
  expect(itemsIn(text)).toEqual(['[x] send invoice', 'call Sam', '[link](a)']);
});
