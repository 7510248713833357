import type { ItemView } from './index';

/** What an answer of Sort out did, in words that go before the item as it is afterwards. */
export function sortedOutWords(answer: string, { repeat }: ItemView): string {
  if (answer === 'done') return repeat ? 'Completed a turn of' : 'Completed';
  if (answer !== 'drop' && answer !== 'someday') return 'Moved the deadline of';
  if (repeat) return 'Skipped a turn of';
  return answer === 'drop' ? 'Dismissed' : 'Moved to Someday';
}
