import type { AppError } from '../../../../src-shared/errors';
import type { Budget, Snapshot } from '../../../../src-shared/records/github';

export interface Connection {
  token: string;
  /** The REST base address: `https://api.github.com` or `https://HOST/api/v3`. */
  api: string;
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
  /** The connected user's login, once any request has been answered. */
  viewer: string | null;
  /** Changed or not. */
  found: Map<string, Snapshot>;
  /** Each cause is a sentence for the user. */
  failed: Map<string, string>;
  /** What ended the refresh early: no network, the token or a rate limit. */
  stopped: GitHubError | null;
  budget: Budget | null;
}

export interface GitHubError extends AppError {
  trouble: 'offline' | 'token' | 'rate-limit' | 'refused';
  /** For a rate limit, how long to wait. */
  retryAfterSeconds: number | null;
  /** The HTTP status, where one explains the failure. */
  status: number | null;
  /** GitHub ran out of time, so a smaller request may succeed. */
  slow: boolean;
}
