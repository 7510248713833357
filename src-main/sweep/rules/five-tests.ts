import type { FailedTest } from '../../../src-shared/records/sweep';
import { clear, has, weightOf } from './cues';
import { formOf, isSolitary } from './forms';
import type { Reading } from './reading';

export interface Failure {
  test: FailedTest;
  /** By how much the signs of noise outweigh the signs of an obligation. */
  margin: number;
  /** The words that weighed most. */
  phrase: string;
}

/** On a tie the earlier one names the reason. */
const TESTS: FailedTest[] = ['Watch', 'Open-loop', 'Want/courtesy', 'No-stakes', 'Notification'];
const MOST_FOR_WORDING = 6;

function signsOf(reading: Reading, test: FailedTest): number {
  const { title, detail, hits } = reading;
  const form = formOf(reading, test);
  const wording = form + weightOf(title.hits, test) + weightOf(detail.hits, test) / 2;
  const telling = form > 0 || has(hits, test, 2);
  const casual = test !== 'Notification' && test !== 'Watch' && has(hits, 'casual');
  const harmless = test !== 'Watch' && has(hits, 'harmless');
  // A faint sign, such as an opening "your" or "try", never speaks against a stake, a fault or a due date.
  const faint = test !== 'Watch' && wording < 4 && !has(hits, test, 4) && !casual && !harmless;
  if (faint && (has(title.hits, 'stakes') || has(title.hits, 'problem') || reading.dueAt !== null)) return 0;
  const alone = test !== 'Watch' && wording >= 2 && isSolitary(reading);
  if (!telling && !casual && !harmless && !alone && wording < 3) return 0;
  return Math.min(wording, MOST_FOR_WORDING) + (alone ? 0.5 : 0) + (casual ? 3 : 0) + (harmless ? 3 : 0);
}

/** How strongly the text says that something is owed. Each test discounts what is normal for its kind. */
export function obligationOf(reading: Reading, test: FailedTest | null = null): number {
  const { hits, money, deadline, acts, dueAt } = reading;
  const stakes = Math.min(weightOf(hits, 'stakes'), 3);
  // Advertising borrows the words of a deadline, with nothing at stake.
  const hollow = stakes === 0 && !money && has(hits, 'harmless');
  const pressed = has(hits, 'pressure') && !has(hits, 'harmless') && !has(hits, 'casual');
  const duty = has(hits, 'duty') ? (hollow ? 2 : 6) : pressed ? 4 : 0;
  const action = acts ? 2 : 0;
  if (test === 'Watch') return duty + action * 2;
  if (test === 'Notification') {
    return duty + action * 2 + stakes / 2 + (deadline && (stakes > 0 || money) ? 6 : 0) + (dueAt ? 1 : 0);
  }
  const price = money && test !== 'Want/courtesy' ? 1 : 0;
  const dated = dueAt ? (stakes > 0 ? 3 : 1) : 0;
  return duty + action + stakes + price + (deadline ? 3 : 0) + dated;
}

/** The test that the wording points to, with a margin of 0 or less when an obligation outweighs it. */
export function likeliestFailure(reading: Reading): Failure | null {
  let test: FailedTest | null = null;
  let most = 1.5;
  for (const candidate of TESTS) {
    const signs = signsOf(reading, candidate);
    if (signs > most) [test, most] = [candidate, signs];
  }
  const { hits } = reading;
  if (test === null || (has(reading.title.hits, 'cryptic') && most < 4)) return null;
  const evidence = [...clear(hits, test), ...clear(hits, 'casual'), ...clear(hits, 'harmless')];
  const phrase = evidence.sort((a, b) => b.weight - a.weight)[0]?.phrase ?? '';
  // A hedge with no other sign is a wish, whichever test came first.
  if (test === 'Open-loop' && !has(hits, test) && formOf(reading, test) === 0)
    test = has(hits, 'casual') ? 'Want/courtesy' : 'Notification';
  return { test, margin: most - obligationOf(reading, test), phrase };
}
