// Which addresses may be given the password, and the one spelling in which addresses are compared.
import { unescape } from 'node:querystring';
import { AppError } from '../../../../src-shared/errors';
import { isLoopback } from '../../../platform/loopback';

/** These providers keep an account on another of their hosts than the one at which the user signs in. */
const PROVIDERS = ['icloud.com', 'icloud.com.cn', 'fastmail.com', 'messagingengine.com'];

/** Splits an address such as `https://user@host/path`. The user is empty when the address names none. */
export function parseServerAddress(typed: string): { url: string; user: string } {
  const url = URL.parse(typed.includes('://') ? typed.trim() : `https://${typed.trim()}`);
  if (!url) throw new AppError('bad-input', 'That is not a server’s address. Write it as https://host/path.');
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && isLoopback(url.hostname)))
    throw new AppError(
      'bad-input',
      'The server’s address must start with https://, so that your password is encrypted on its way.',
    );
  if (url.password)
    throw new AppError('bad-input', 'Leave the password out of the address. Tend asks for it separately.');
  return { url: url.origin + url.pathname, user: unescape(url.username) };
}

const isEncrypted = (...urls: URL[]) => urls.every(({ protocol }) => protocol === 'https:');

/** Another port is the same server only with TLS, where the certificate vouches for it. */
export const isSameServer = (one: URL, other: URL): boolean =>
  one.origin === other.origin || (isEncrypted(one, other) && one.hostname === other.hostname);

/** Whether an address that `server` has named as the account's may be given the password. */
export const belongsTo = (server: URL, url: URL): boolean =>
  isSameServer(server, url) ||
  (isEncrypted(server, url) &&
    PROVIDERS.some((domain) => [server, url].every(({ hostname }) => `.${hostname}`.endsWith(`.${domain}`))));

/** Servers differ in what they percent-encode. This works on bytes, because a name need not be UTF-8. */
const respell = (path: string) =>
  path.replace(/%[\da-f]{2}|[^\w.~/-]/gi, (found) => {
    const byte = found.length > 1 ? parseInt(found.slice(1), 16) : found.charCodeAt(0);
    const letter = String.fromCharCode(byte);
    return /[\w.~-]/.test(letter) ? letter : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  });

/** An absolute address in the one spelling that Tend keeps and compares. */
export function canonical(href: string, base?: string): string {
  const url = URL.parse(href, base);
  if (!url)
    throw new AppError('unavailable', 'The server named an address that is not valid. Tell its owner.');
  return url.origin + respell(url.pathname);
}

export const asCollection = (href: string, base?: string): string =>
  canonical(href, base).replace(/\/?$/, '/');

/** The address of a task or an event with this file name. */
export const hrefIn = (collectionUrl: string, fileName: string): string =>
  canonical(asCollection(collectionUrl) + encodeURIComponent(fileName));
