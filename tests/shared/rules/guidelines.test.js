import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRIORITIES } from '../../../src-shared/records';
import { DEFAULT_GUIDELINES } from '../../../src-shared/records/settings';
import { defaultPriority, KINDS, meaningOf, moveGuideline } from '../../../src-shared/rules/guidelines';

test.each([
  ['- P1: Waiting (review requests)\n- P2: Soon (bugs)', '- P1: Waiting\n- P2: Soon (bugs, review requests)'],
  [
    'Mine\r\n- P1: A (x, code reviews for Sam, y)\r\n- P2: B',
    'Mine\r\n- P1: A (x, y)\r\n- P2: B (code reviews for Sam)',
  ],
  ['- P1: Incidents and review requests\n- P3: C', '- P1: Incidents\n- P2: review requests\n- P3: C'],
  ['', '- P2: review requests'],
])('moving reviews to P2 in %j', (before, after) => {
  expect(moveGuideline(before, 'Review', 'P2')).toBe(after);
});

test.each([
  [DEFAULT_GUIDELINES, 'P1', 'Others are waiting on you'],
  ['* **P0**: Pager\r\nP1 - Soon', 'P0', 'Pager'],
  ['- P0: Pager', 'P1', undefined],
])('in %j, %s means %j', (text, priority, meaning) => {
  expect(meaningOf(text, priority)).toBe(meaning);
});

test('any series of moves changes the level of the moved kind only', async () => {
  const texts = fc.constantFrom(
    DEFAULT_GUIDELINES,
    '',
    'Prose',
    '* **P0**: open PR reviews, runbooks\nP4 (workstreams and my PRs) last\n- P1: code reviews',
  );
  const moves = fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...PRIORITIES)));
  const levels = (text) => Object.fromEntries(KINDS.map((kind) => [kind, defaultPriority(text, kind)]));
  await fc.assert(
    fc.property(texts, moves, (text, all) => {
      for (const [kind, priority] of all) {
        const expected = { ...levels(text), [kind]: priority };
        text = moveGuideline(text, kind, priority);
        expect(levels(text)).toEqual(expected);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
