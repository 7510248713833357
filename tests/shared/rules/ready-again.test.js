import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isReadyAgain } from '../../../src-shared/rules/ready-again';

const READY = [
  'PTAL',
  'should be good to go now',
  'Rebased and the PR is ready',
  'Ready for another look!',
  '@me this is ready for re-review',
  'Addressed all your comments, thanks',
  'The feedback has been addressed.',
  'Could you take another look when you have a minute?',
  'Pushed the fixes. Ready again',
  'can you re-review tomorrow? no rush',
  "Didn't rename it, but all the other comments are resolved",
  'It’s ready now',
];

const NOT_READY = [
  'Not ready yet',
  'lunch is ready',
  'The room is ready now',
  'Good to go?',
  'I addressed the comments on the other PR, this one is next',
  'will address tomorrow',
  "I'll address your comments tomorrow",
  "Haven't addressed the comments yet",
  'Is this ready for another look?',
  'Addressed some of the comments, still working on the rest',
  'Will ping you when it is ready for re-review',
  'Should be ready for review by Friday',
  'No need to re-review',
  'Thanks for the review!',
  '> ready for another look\nnot quite',
  'I need to take another look at the tests',
];

test.each(READY)('“%s” hands the review back', (reply) => expect(isReadyAgain(reply)).toBe(true));
test.each(NOT_READY)('“%s” does not', (reply) => expect(isReadyAgain(reply)).toBe(false));

test('whatever else a reply says, “not ready yet” overrules it', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...READY),
      fc.string(),
      (ready, rest) => !isReadyAgain(`Not ready yet. ${ready} ${rest}`),
    ),
    { seed: 4 },
  ));
