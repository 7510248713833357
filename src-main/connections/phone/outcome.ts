// What the main thread and a round's worker both say about a round.
import type { RoundOutcome } from '../../../src-shared/contract/phone';
import { AppError, toErrorBody } from '../../../src-shared/errors';
import type { Core } from '../../kernel/core/core';
import { latestEntry } from '../../kernel/store/journal';
import { digest } from '../../platform/digest';
import { WrongPassword } from './caldav/request';

/** The ETags in a collection by address, or null if the collection is missing. */
export type Listing = Map<string, string> | null;

/** While this stays the same, so do the tasks and alarms that the server should have. */
export function storeVersion({ store, clock }: Core): string {
  const { today, zone } = clock();
  return `${latestEntry(store)} ${today} ${zone}`;
}

export const serverVersion = (listings: Listing[]): string =>
  digest(listings.map((listing) => listing && Array.from(listing, (entry) => entry.join(' ')).sort()));

/** The outcome of a round that could not be run at all. */
export function blockedBy(core: Core, error: unknown): RoundOutcome {
  if (!(error instanceof AppError)) core.emit({ type: 'job-failed', job: 'phone', error });
  const { code, message } = toErrorBody(error);
  const needsPassword = error instanceof WrongPassword || code === 'needs-answer';
  const remedy = needsPassword ? 'password' : ['conflict', 'not-found'].includes(code) ? 'connect' : null;
  return { sent: 0, received: 0, problem: message, remedy, isBlocked: true };
}
