// How a closed item ended, so that nothing claims work that the user did not do.
import type { Item } from '../records';
import { WITHDRAWN } from './review-events';
import { statusOf } from './status';

/** A review that was no longer needed: its request was withdrawn, or its pull request ended before the user gave one. */
export const isUnneededReview = (item: Item): boolean =>
  item.type === 'Review' &&
  item.observed !== null &&
  !item.observed.reviewedAt &&
  (statusOf(item) === WITHDRAWN || item.observed.pulls.some(({ state }) => state !== 'open'));

/** The words to put before the title of what was given up, or the empty string. */
export function givenUpAs(item: Item): string {
  const status = statusOf(item);
  if (item.type === 'PR' && /^closed/i.test(status)) return 'Closed without merging: ';
  return item.type === 'Issue' && status.startsWith('Closed as ') ? `${status}: ` : '';
}
