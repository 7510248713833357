// The address is a secret. No error here quotes it or carries a cause, because Node's own errors may hold it.
import { version } from '../../../package.json';
import { AppError } from '../../../src-shared/errors';
import { withScheme } from '../../../src-shared/text/links';
import { LIMITS } from '../../../src-shared/limits';
import { isLoopback } from '../../platform/loopback';
import { networkFetch } from '../../platform/network/connect';
import { connectionCause } from '../../platform/network/failure';
import { readAtMost } from '../../platform/network/read-body';

const TIMEOUT_SECONDS = 60;
const REDIRECTS = 5;
/** Microsoft 365 refuses a client whose name has no browser's version in it. */
const HEADERS = {
  'user-agent':
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) ' +
    `Chrome/${process.versions.chrome ?? '146.0.0.0'} Safari/537.36 Tend/${version}`,
  accept: 'text/calendar, */*;q=0.5',
};

const isAllowed = (url: URL, first: URL) =>
  url.protocol === 'https:' ||
  (url.protocol === 'http:' && isLoopback(url.hostname) && isLoopback(first.hostname));
const unavailable = (message: string) => new AppError('unavailable', message);

export const tooLarge = () =>
  new AppError('bad-input', `The calendar is over the limit of ${LIMITS.calendarBytes / 2 ** 20} MB.`);

/** Turns an address as the user pasted it into the one that Tend asks for. */
export function feedAddress(pasted: string): string {
  // Without a path, “work.ics” is a file's name and no site.
  const address = pasted.includes('/') ? withScheme(pasted) : pasted;
  const url = URL.parse(address.replace(/^webcals?:/i, 'https:'));
  if (!url || !isAllowed(url, url))
    throw new AppError('bad-input', 'A calendar’s address must start with https:// or webcal://.');
  if (url.username || url.password)
    throw new AppError('bad-input', 'Tend cannot sign in to a calendar. Use its secret or public address.');
  return url.href;
}

async function bodyOf(response: Response): Promise<Blob> {
  const { ok, status, headers } = response;
  if ([401, 403, 404, 410].includes(status))
    throw unavailable(`The server refused the address (${status}). It may have been reset or unpublished.`);
  if (!ok) throw unavailable(`The server answered with error ${status}.`);
  if (Number(headers.get('content-length')) > LIMITS.calendarBytes) throw tooLarge();
  return readAtMost(response, LIMITS.calendarBytes, tooLarge);
}

/** Downloads a feed. Redirects are followed by hand, so that none leads to an unencrypted address. */
export async function fetchFeed(
  address: string,
  closing: AbortSignal,
  seconds = TIMEOUT_SECONDS,
): Promise<Blob> {
  const timeout = AbortSignal.timeout(seconds * 1000);
  const finished = new AbortController();
  const signal = AbortSignal.any([closing, timeout, finished.signal]);
  const first = new URL(address);
  try {
    for (let url = first, hops = 0; hops <= REDIRECTS; hops++) {
      const response = await networkFetch(url, { signal, headers: HEADERS, redirect: 'manual' });
      const location = response.headers.get('location');
      if (!location || response.status < 300 || response.status >= 400) return await bodyOf(response);
      url = new URL(location, url);
      if (!isAllowed(url, first)) throw unavailable('The server redirected to an address that is not https.');
    }
    throw unavailable('The server redirected too many times.');
  } catch (error) {
    if (error instanceof AppError) throw error;
    if (timeout.aborted) throw unavailable(`The server did not finish within ${seconds} seconds.`);
    throw unavailable(`The connection to the server failed, because ${connectionCause(error)}.`);
  } finally {
    // This closes any answer that was left unread.
    finished.abort();
  }
}
