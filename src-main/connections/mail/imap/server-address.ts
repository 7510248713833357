import { AppError } from '../../../../src-shared/errors';

export interface ServerAddress {
  user: string;
  host: string;
  port: number;
  secure: boolean;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/;
const MICROSOFT = /(?:^|\.)(?:office365|office|outlook|hotmail)\.com$/;

export const needsOAuth = (host: string): string =>
  `${host} does not accept passwords. It needs OAuth, which Tend does not support. You can still drop .eml files on Tend.`;

// The address is not repeated in an error, because a mistyped one may hold a password.
const refuse = (why: string) => new AppError('bad-input', why);
const MALFORMED = 'The mail address must look like imaps://user@host or imaps://user@host:993.';

function userOf({ username }: URL): string {
  try {
    return decodeURIComponent(username);
  } catch {
    throw refuse(MALFORMED);
  }
}

/** Reads `imaps://user@host:port`. Whatever cannot work or is unsafe is refused here, before any connection. */
export function readServerAddress(text: string): ServerAddress {
  const url = URL.parse(text);
  if (!url || !/^imaps?:$/.test(url.protocol) || !url.username || !url.hostname) throw refuse(MALFORMED);
  if (url.password)
    throw refuse('Leave the password out of the mail address. It goes in Settings or TEND_MAIL_PASSWORD.');
  if (url.pathname.length > 1 || url.search || url.hash) throw refuse(MALFORMED);
  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const secure = url.protocol === 'imaps:';
  if (!secure && !LOOPBACK.test(host))
    throw refuse(
      `Without TLS the password would travel to ${host} in the clear. Use imaps:// instead of imap://.`,
    );
  if (MICROSOFT.test(host)) throw refuse(needsOAuth(host));
  return { user: userOf(url), host, port: Number(url.port) || (secure ? 993 : 143), secure };
}
