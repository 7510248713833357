import { AppError } from '../../../../src-shared/errors';

export type Headers = Record<string, string | number | undefined>;

/** One entry of a GraphQL answer's `errors`. */
export interface QueryError {
  type?: string;
  message?: string;
  path?: (string | number)[];
  extensions?: { saml_failure?: boolean };
}

interface Details {
  retryAfterSeconds?: number;
  status?: number;
  slow?: boolean;
  /** A proxy or a certificate stopped the request, so GitHub never saw it. */
  unsent?: boolean;
}

export class Failure extends AppError {
  /** For a rate limit, how long to wait. */
  readonly retryAfterSeconds: number | null;
  /** The HTTP status, where one explains the failure. */
  readonly status: number | null;
  /** GitHub ran out of time or broke down over the query, so a smaller request may succeed. */
  readonly slow: boolean;
  readonly unsent: boolean;

  constructor(
    readonly trouble: 'offline' | 'token' | 'rate-limit' | 'refused',
    message: string,
    details: Details = {},
  ) {
    super(trouble === 'refused' ? 'failed' : 'unavailable', message);
    this.retryAfterSeconds = details.retryAfterSeconds ?? null;
    this.status = details.status ?? null;
    this.slow = details.slow ?? false;
    this.unsent = details.unsent ?? false;
  }
}

export const GONE = 'It is gone from GitHub';
export const NOT_FOUND = 'GitHub cannot find it. It was deleted or moved, or your token cannot see it.';

export const refused = (message: string, status?: number) => new Failure('refused', message, { status });

export const tooSlow = () =>
  new Failure('offline', 'GitHub took too long to answer. Try again later.', { slow: true });

export const unreadable = () =>
  new Failure('offline', 'The answer did not look like GitHub’s. Check the address and your connection.');

export const asFailure = (error: unknown) => (error instanceof Failure ? error : unreadable());

function sentence(text = 'no reason was given'): string {
  const short = text.slice(0, 300).trim();
  return /[.!?]$/.test(short) ? short : `${short}.`;
}

/** GitHub's own words, with the remedy where it leaves that out. */
function said(message: string | undefined): string {
  const remedy = /\bworkflows?\W? (?:scope|permission)/i.test(message ?? '')
    ? ' Add the workflow scope to your token in GitHub’s token settings. For the GitHub CLI’s token, run “gh auth refresh -s workflow” and connect again.'
    : '';
  return `GitHub said: ${sentence(message)}${remedy}`;
}

function singleSignOn(headers: Headers): string {
  const link = /url=(https:\S+)/.exec(String(headers['x-github-sso']))?.[1];
  const where = link ? `at ${link}` : 'in GitHub’s token settings';
  return `This organisation requires single sign-on. Authorise your token ${where}`;
}

export function rateLimited(headers: Headers): Failure {
  const exhausted = String(headers['x-ratelimit-remaining']) === '0';
  const untilReset = exhausted ? Number(headers['x-ratelimit-reset']) - Date.now() / 1000 : NaN;
  const wait = [Number(headers['retry-after']), untilReset].find((seconds) => seconds > 0) ?? 60;
  const minutes = Math.ceil(wait / 60);
  return new Failure(
    'rate-limit',
    `GitHub’s rate limit was reached. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
    { retryAfterSeconds: Math.ceil(wait) },
  );
}

const LIMIT_WORDS = /secondary rate limit|rate limit (already )?exceeded|abuse detection/i;

export const isRateLimit = ({ type, message = '' }: QueryError) =>
  type === 'RATE_LIMITED' || type === 'RATE_LIMIT' || LIMIT_WORDS.test(message);

export const isTooHeavy = ({ type, message = '' }: QueryError) =>
  type === 'RESOURCE_LIMITS_EXCEEDED' ||
  type === 'MAX_NODE_LIMIT_EXCEEDED' ||
  (!type && /time(d )?out/i.test(message));

export function explain(error: QueryError, headers: Headers): string {
  if (error.extensions?.saml_failure) return singleSignOn(headers);
  if (error.type === 'NOT_FOUND') return NOT_FOUND;
  return said(error.message);
}

/** An error that spoils a whole answer. One without a type may come from the query's weight or from one item in it. */
export const fromFatal = (error: QueryError, headers: Headers) =>
  new Failure('refused', explain(error, headers), { slow: !error.type });

export function fromStatus(status: number, message: string, headers: Headers): Failure {
  if (status === 401) {
    return new Failure(
      'token',
      'GitHub rejected the token. It may be mistyped, expired or revoked: give Tend a new one in Settings.',
    );
  }
  const limited =
    LIMIT_WORDS.test(message) || 'retry-after' in headers || String(headers['x-ratelimit-remaining']) === '0';
  if (status === 429 || (status === 403 && limited)) return rateLimited(headers);
  if (status === 502 || status === 504) return tooSlow();
  if (status >= 500)
    return new Failure('offline', `GitHub is having trouble (${status}). Try again later.`, {
      status,
      slow: /while executing your query/i.test(message),
    });
  if (status === 403 && 'x-github-sso' in headers) return refused(singleSignOn(headers), status);
  if (status === 404) return refused(NOT_FOUND, status);
  if (status === 410) return refused(`${GONE}: ${sentence(message)}`, status);
  return refused(said(message), status);
}
