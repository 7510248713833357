// What Connect asks a model. A model can pass a short test and still be too slow for a sweep, or lack the context.
import type { Question } from '../model/question';
import { INSTRUCTIONS, readingSchema, type Reading } from './model-prompt';
import { MOST_BATCH_CHARACTERS } from './model-question';

/** They are made up, and there are as many as a batch holds. */
const TITLES = [
  'Return the library books',
  'Send the meter reading',
  'Book the car in for its service',
  'Pay the window cleaner',
  'Renew the parking permit',
  'Collect the shoes from the cobbler',
];
const SENTENCE = 'This is a made-up note, which only gives the reminder its usual length. ';

export function trialQuestion(): Question<Reading> {
  const detail = SENTENCE.repeat(MOST_BATCH_CHARACTERS / TITLES.length / SENTENCE.length - 1).trim();
  return {
    instructions: INSTRUCTIONS,
    answer: readingSchema,
    context: { today: 'Monday 2026-06-08', priorities: [], pastAnswers: [] },
    records: Object.fromEntries(
      TITLES.map((title, at) => [`TRIAL-${at + 1}`, { title, detail, written: 'Monday 2026-06-01' }]),
    ),
  };
}
