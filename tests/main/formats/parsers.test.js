import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AppError } from '../../../src-shared/errors';
import { FRAGMENTS, PARSERS } from '../../support/parsers.js';

const ODD = [
  '__proto__',
  'constructor',
  '\0',
  '\r',
  '\ud800',
  '9'.repeat(25),
  '0000-00-00',
  '9999-12-31',
  '-1',
  'null',
  '%',
];
const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(...FRAGMENTS),
      fc.constantFrom(...ODD),
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 6 },
  )
  .map((pieces) => pieces.join(''));
const damage = fc.array(fc.record({ at: fc.nat(), drop: fc.nat(12), put: noise }), { maxLength: 2 });

const damaged = (text, { at, drop, put }) =>
  text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + drop);

test.each(Object.entries(PARSERS))('%s reads damaged input, or refuses it clearly', async (_name, parser) => {
  const { fill, read, slots } = parser;
  expect(await read(fill('', 0))).toBeDefined();
  const property = fc.asyncProperty(noise, fc.nat(slots - 1), damage, async (text, slot, edits) => {
    try {
      await read(edits.reduce(damaged, fill(text, slot)));
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      expect(error.code).toBe('bad-input');
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});
