import { isIPv6 } from 'node:net';
import type { ImapFlow, ImapFlowError } from 'imapflow';
import { AppError, messageOf } from '../../../../src-shared/errors';
import { oneLine, shorten } from '../../../../src-shared/text';
import { isLoopback } from '../../../platform/loopback';
import { NetworkFailure } from '../../../platform/network/failure';
import { needsOAuth, type ServerAddress } from './server-address';

const UNREACHABLE = /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|CONNECT_TIMEOUT)$/;

function offersOnlyOAuth({ capabilities }: ImapFlow): boolean {
  const has = (...names: string[]) => names.some((name) => capabilities.has(name));
  return has('AUTH=XOAUTH2', 'AUTH=OAUTHBEARER') && !has('AUTH=PLAIN', 'AUTH=LOGIN');
}

function explain(error: ImapFlowError, client: ImapFlow, { host, port, user }: ServerAddress): string {
  const code = error.code ?? '';
  const said = shorten(oneLine(error.responseText ?? messageOf(error)), 200).replace(/\.$/, '');
  if (error.authenticationFailed) {
    if (offersOnlyOAuth(client) || /basic ?auth/i.test(said)) return needsOAuth(host);
    if (error.serverResponseCode === 'UNAVAILABLE') return `${host} cannot sign anyone in just now: ${said}.`;
    return `${host} did not accept the password for ${user} (“${said}”). Many providers need an app password here.`;
  }
  if (/^ERR_SSL|^EPROTO$/.test(code)) {
    const remedy = isLoopback(host)
      ? `For a bridge on this computer, such as Proton’s, use imap://${isIPv6(host) ? `[${host}]` : host}:${port}.`
      : 'The usual port for imaps:// is 993.';
    return `${host} does not answer with TLS on port ${port}. ${remedy}`;
  }
  if (UNREACHABLE.test(code)) return `${host}:${port} could not be reached. Check its name and your network.`;
  if (code === 'GREETING_TIMEOUT') return `${host} does not answer as a mail server on port ${port}.`;
  return client.usable
    ? `${host} refused to be read: ${said}.`
    : `The connection to ${host} was lost. Nothing is missed: the next scan reads it again.`;
}

/** Words a failure of the mail server for the user. */
export const mailFailure = (cause: unknown, client: ImapFlow, server: ServerAddress): AppError =>
  cause instanceof NetworkFailure
    ? cause
    : new AppError('unavailable', explain(cause as ImapFlowError, client, server), { cause });
