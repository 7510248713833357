import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOrderKey, keyAt, keysToArrange, positionOf } from '../../src-shared/records/order-keys';

const check = (...property) => fc.assert(fc.property(...property), { seed: 25 });
const position = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.double({ min: -1e12, max: 1e12, noNaN: true }));

test('keys are valid, and never reverse the order of their positions', () => {
  check(position, position, (a, b) => {
    expect(isOrderKey(keyAt(a))).toBe(true);
    expect(keyAt(Math.min(a, b)) <= keyAt(Math.max(a, b))).toBe(true);
    expect(positionOf(keyAt(a))).toBeCloseTo(a, 3);
  });
});

test('the keys of positions never change, and give those positions back', () => {
  const positions = [-1, 0, 1, 2.5, 62];
  expect(positions.map(keyAt)).toEqual(['gUzzzzzz', 'gV000000', 'gV000001', 'gV000002V', 'gV000010']);
  expect(positions.map(keyAt).map(positionOf)).toEqual(positions);
});

test('rows with any keys, equal or missing ones too, can be put in any order', () => {
  check(fc.array(fc.option(position.map(keyAt))), (keys) => {
    const arranged = [...keys];
    for (const [at, key] of keysToArrange([...keys.keys()], (at) => keys[at])) arranged[at] = key;
    expect(arranged.every(isOrderKey)).toBe(true);
    expect(arranged).toEqual([...new Set(arranged)].sort());
  });
});

test('one row that is out of place is the only one to get a new key', () => {
  check(fc.nat(9), fc.nat(9), (from, to) => {
    const keys = Array.from({ length: 10 }, (_, at) => keyAt(at));
    const moved = keys.toSpliced(from, 1).toSpliced(to, 0, keys[from]);
    expect(keysToArrange(moved, (key) => key)).toHaveLength(from === to ? 0 : 1);
  });
});
