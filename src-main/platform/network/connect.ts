// Every connection to an outside service starts here, so that all of them follow one network set-up.
import { trustPrivateAuthorities } from './certificates';
import { explainConnectionError, isUnknownAuthority } from './failure';
import { proxyFor } from './proxy';

/**
 * Runs `connect` with the proxy for `url`, and throws a NetworkFailure when a proxy or a certificate is at fault.
 *
 * Loading the system's certificates blocks the thread for a tenth of a second or more, so it waits until a
 * server needs them. The second attempt is safe, because nothing is sent before a certificate is accepted.
 */
export async function connectTo<T>(url: URL, connect: (proxy: URL | null) => Promise<T>): Promise<T> {
  const proxy = await proxyFor(url);
  try {
    return await connect(proxy).catch(async (error: unknown) => {
      if (!isUnknownAuthority(error)) throw error;
      await trustPrivateAuthorities();
      return connect(proxy);
    });
  } catch (error) {
    throw explainConnectionError(error, url, proxy) ?? error;
  }
}

/** Use this in place of the global `fetch`. It never follows a redirect, whose target may need another route. */
export function networkFetch(
  address: string | URL,
  init: RequestInit & { redirect: 'manual' | 'error' },
): Promise<Response> {
  const url = new URL(address);
  return connectTo(url, async (proxy) =>
    proxy ? (await import('./proxy-fetch')).fetchThrough(proxy, url, init) : fetch(url, init),
  );
}
