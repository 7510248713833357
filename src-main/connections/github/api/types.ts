import type { Budget, Snapshot } from '../../../../src-shared/records/github';
import type { Failure } from './failure';

export interface Connection {
  token: string;
  /** The REST base address: `https://api.github.com` or `https://HOST/api/v3`. */
  api: string;
}

/** What GitHub's answers have shown about the token. A field is absent until one has. */
export interface TokenNotes {
  /** This is null for a token that does not expire. */
  expiresAt?: string | null;
  /** An organisation hides its items, because the token is not authorised for its single sign-on. */
  lacksSignOn?: boolean;
}

export interface Wanted {
  key: string;
  owner: string;
  repo: string;
  number: number;
  known: Snapshot | null;
  /** Fetch it in full and with every job, whatever the cheap look says. */
  force?: boolean;
}

/** The batch sizes that GitHub's time limit has forced, for each kind of query. */
export type BatchSizes = Partial<Record<'look' | 'items' | 'threadsAndJobs', number>>;

/** A failure means unknown, never closed. Each wanted key is in exactly one of the two maps. */
export interface Fetched {
  /** Changed or not. */
  found: Map<string, Snapshot>;
  /** Each cause is a sentence for the user. */
  failed: Map<string, string>;
  /** What ended the refresh early: no network, the token or a rate limit. */
  stopped: Failure | null;
  budget: Budget | null;
}
