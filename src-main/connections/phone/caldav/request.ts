// One request to the user's CalDAV server. No error here carries a cause, because that may hold the password.
import { AppError } from '../../../../src-shared/errors';
import { networkFetch } from '../../../platform/network/connect';
import { connectionCause } from '../../../platform/network/failure';
import { withinLimit } from '../../../platform/network/read-body';
import { belongsTo } from './addresses';

export interface Account {
  url: string;
  user: string;
  password: string;
  signal?: AbortSignal;
  /** How long one request may take. */
  seconds?: number;
}

export interface DavRequest {
  method: string;
  url: string;
  headers?: Record<string, string>;
  body?: string;
}

/** The server works, but will not take this one change. Other changes may still succeed. */
export class Refused extends AppError {
  constructor(readonly status: number) {
    const reason = status === 413 ? 'It is too large.' : 'Check that this account may write there.';
    super('failed', `The server refused the change (${status}). ${reason}`);
  }
}

export class WrongPassword extends AppError {
  constructor() {
    super(
      'unavailable',
      'The server did not accept the user name and password. Most providers need an app password. Make one, and connect again.',
    );
  }
}

export class OtherHost extends AppError {
  constructor({ origin }: URL) {
    super(
      'unavailable',
      `The server points to ${origin}, and Tend gives your password only to the server that you entered. If you trust the other one, connect with its https address instead.`,
    );
  }
}

/** Explains an answer that the caller did not expect. */
export function failureOf({ status, headers }: Response): AppError {
  const explain = (message: string) => new AppError('unavailable', message);
  if (status === 401 && /^digest(?!.*\bbasic\b)/i.test(headers.get('www-authenticate') ?? ''))
    return explain('The server signs in with Digest, which Tend cannot use. Switch the server to Basic.');
  if (status === 401) return new WrongPassword();
  if (status === 403)
    return explain('The server denied access (403). Check that this account may use CalDAV.');
  if (status === 507) return explain('The account is full (507). Make room on the server.');
  if (status === 429 || status >= 500)
    return explain(`The server is busy or out of order (${status}). Try again later.`);
  return explain(
    `The server’s answer (${status}) was not CalDAV. Check the address, and whether this network wants you to sign in first.`,
  );
}

/** Gives the answer with its body already read. It follows no redirect. */
export async function send(account: Account, { method, url, headers, body }: DavRequest): Promise<Response> {
  const { user, password, seconds = 60 } = account;
  const target = new URL(url);
  if (!belongsTo(new URL(account.url), target)) throw new OtherHost(target);
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    const response = await networkFetch(target, {
      method,
      body,
      headers: {
        authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`,
        'content-type': 'application/xml; charset=utf-8',
        ...headers,
      },
      redirect: 'manual',
      signal: AbortSignal.any(account.signal ? [account.signal, timeout] : [timeout]),
    });
    return await withinLimit(response);
  } catch (error) {
    if (error instanceof AppError) throw error;
    const cause = timeout.aborted ? `it did not finish within ${seconds} seconds` : connectionCause(error);
    throw new AppError(
      'unavailable',
      `${target.host} could not be used, because ${cause}. Check the address and your connection.`,
    );
  }
}
