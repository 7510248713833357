import type { FailedTest } from '../../../../src-shared/records/sweep';
import { directHits, has, weightOf } from './cues';
import { formOf, involvesNobodyElse } from './forms';
import type { ParsedReminder } from './parse-reminder';

export interface TestFailure {
  test: FailedTest;
  /** By how much the signs of failing this test outweigh the signs of an obligation. */
  margin: number;
  /** The words that weighed most. */
  phrase: string;
  /** The reminder says so outright, and all of its detail has been checked. */
  stated?: boolean;
}

/** When two tests score the same, the earlier one is given as the reason. */
const TESTS: FailedTest[] = ['Watch', 'Open-loop', 'Want/courtesy', 'No-stakes', 'Notification'];
const MOST_FOR_WORDING = 6;

function signsOf(parsed: ParsedReminder, test: FailedTest): number {
  const { title, detail, hits } = parsed;
  const form = formOf(parsed, test);
  const wording = form + weightOf(title.hits, test) + weightOf(detail.hits, test) / 2;
  const telling = form > 0 || has(hits, test, 2);
  const casual = test !== 'Notification' && test !== 'Watch' && has(hits, 'casual');
  const harmless = test !== 'Watch' && has(hits, 'harmless');
  // Weak wording, such as an opening "your" or "try", is ignored if the reminder has a serious subject, a
  // problem or a due date.
  const faint = test !== 'Watch' && wording < 4 && !has(hits, test, 4) && !casual && !harmless;
  if (faint && (has(title.hits, 'stakes') || has(title.hits, 'problem') || parsed.dueAt !== null)) return 0;
  const alone = test !== 'Watch' && wording >= 2 && involvesNobodyElse(parsed);
  if (!telling && !casual && !harmless && !alone && wording < 3) return 0;
  return Math.min(wording, MOST_FOR_WORDING) + (alone ? 0.5 : 0) + (casual ? 3 : 0) + (harmless ? 3 : 0);
}

/** How strongly the text says that something is owed. Each test discounts what is normal for its kind. */
export function obligationOf(parsed: ParsedReminder, test: FailedTest | null = null): number {
  const { hits, money, deadline, acts, dueAt } = parsed;
  const stakes = Math.min(weightOf(hits, 'stakes'), 3);
  // Advertising often sounds urgent, so a demand counts for less when nothing is at stake.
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
export function likeliestFailure(parsed: ParsedReminder): TestFailure | null {
  let test: FailedTest | null = null;
  let most = 1.5;
  for (const candidate of TESTS) {
    const signs = signsOf(parsed, candidate);
    if (signs > most) [test, most] = [candidate, signs];
  }
  const { hits } = parsed;
  if (test === null || (has(parsed.title.hits, 'cryptic') && most < 4)) return null;
  const evidence = [
    ...directHits(hits, test),
    ...directHits(hits, 'casual'),
    ...directHits(hits, 'harmless'),
  ];
  const phrase = evidence.sort((a, b) => b.weight - a.weight)[0]?.phrase ?? '';
  // Open-loop wins ties on general wording such as "maybe". Without a sign of its own, another test fits better.
  if (test === 'Open-loop' && !has(hits, test) && formOf(parsed, test) === 0)
    test = has(hits, 'casual') ? 'Want/courtesy' : 'Notification';
  return { test, margin: most - obligationOf(parsed, test), phrase };
}
