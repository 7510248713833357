import { AppError } from '../../../src-shared/errors';

/** A proxy, a certificate or a limit of Tend's stood in the way. It keeps no cause, because that may hold a password. */
export class NetworkFailure extends AppError {
  constructor(message: string) {
    super('unavailable', message);
  }
}

const UNKNOWN_AUTHORITY =
  /^(?:UNABLE_TO_GET_ISSUER_CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE|SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED_CERT|CERT_UNTRUSTED|CERT_SIGNATURE_FAILURE)/;
const UNREACHABLE =
  /^(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;
/** How undici and imapflow report the status with which a proxy refused a tunnel. */
const PROXY_STATUS = /^(?:Proxy response \(|Invalid response from proxy: )(\d{3})/;

type Reported = Error & { code?: unknown; _err?: unknown };

/** An error and those behind it. imapflow keeps its cause in `_err`. */
function chainOf(error: unknown): Reported[] {
  if (!(error instanceof Error)) return [];
  return [error, ...chainOf(error.cause ?? (error as Reported)._err)];
}

const hasCode = (error: unknown, pattern: RegExp) =>
  chainOf(error).some(({ code }) => typeof code === 'string' && pattern.test(code));

export const isUnknownAuthority = (error: unknown): boolean => hasCode(error, UNKNOWN_AUTHORITY);

/** The NetworkFailure that a library has wrapped in errors of its own, if there is one. */
export const networkFailureIn = (error: unknown): NetworkFailure | undefined =>
  chainOf(error).find((each) => each instanceof NetworkFailure);

const CONNECTION_CAUSES: [RegExp, string][] = [
  [/^(?:ENOTFOUND|EAI_AGAIN)$/, 'its name could not be found'],
  [/^ECONNREFUSED$/, 'nothing answers at that address'],
  [/TIMEOUT|TIMEDOUT/, 'it did not answer in time'],
  [/UNREACH|ENETDOWN/, 'the network does not reach it'],
  [/^(?:UND_ERR_SOCKET|ECONNRESET|EPIPE)$|LENGTH_MISMATCH/, 'it hung up before it had answered in full'],
  [/^ERR_SSL|^EPROTO$/, 'it does not answer with encryption at that address'],
];

/** Why a server could not be used, in words that can follow "because". They never quote its address. */
export const connectionCause = (error: unknown): string =>
  CONNECTION_CAUSES.find(([pattern]) => hasCode(error, pattern))?.[1] ?? 'no usable answer came';

function certificateProblem(error: unknown): string | null {
  if (isUnknownAuthority(error))
    return 'comes from an authority that this computer does not trust. If that is your company’s, add it to the system’s certificates and restart Tend, or name its file in TEND_EXTRA_CA_CERTS.';
  if (hasCode(error, /^CERT_(?:HAS_EXPIRED|NOT_YET_VALID)$/))
    return 'has expired or is not valid yet. Check this computer’s clock, or ask the server’s owner to renew it.';
  if (hasCode(error, /^ERR_TLS_CERT_ALTNAME_INVALID$/))
    return 'was made for another name. Check the address, and whether this network wants you to sign in first.';
  return hasCode(error, /CERT|^INVALID_(?:CA|PURPOSE)$/) ? 'is not valid. Tell the server’s owner.' : null;
}

/** Says why a proxy answered with an HTTP status of its own. */
export function proxyRefusal(status: number, { hostname }: URL, proxy: URL): NetworkFailure {
  const explain = (problem: string) => new NetworkFailure(`The proxy ${proxy.host} ${problem}`);
  if (status === 407 && proxy.username)
    return explain('did not accept the user name and password. Correct them in the proxy’s variable.');
  if (status === 407)
    return explain('asks for a password. Set HTTPS_PROXY or HTTP_PROXY to http://user:password@host:port.');
  const exempt = `add ${hostname} to NO_PROXY`;
  return status >= 500
    ? explain(`could not reach ${hostname} (${status}). Check the address, or ${exempt}.`)
    : explain(`refused to connect to ${hostname} (${status}). Ask its owner to allow that, or ${exempt}.`);
}

/** Names a problem with a certificate or a proxy, and its remedy. Gives null for any other error. */
export function explainConnectionError(error: unknown, url: URL, proxy: URL | null): NetworkFailure | null {
  const problem = certificateProblem(error);
  const owner = proxy?.protocol === 'https:' ? `${url.hostname} or of the proxy ${proxy.host}` : url.hostname;
  if (problem) return new NetworkFailure(`The certificate of ${owner} ${problem}`);
  if (!proxy) return null;
  const messages = chainOf(error).map(({ message }) => message);
  const status = messages.map((message) => PROXY_STATUS.exec(message)?.[1]).find(Boolean);
  if (status) return proxyRefusal(Number(status), url, proxy);
  const remedy = 'Check your connection, and HTTPS_PROXY or the system’s proxy settings.';
  if (hasCode(error, UNREACHABLE))
    return new NetworkFailure(`The proxy ${proxy.host} cannot be reached. ${remedy}`);
  if (hasCode(error, /PROXY|PRX|SOCKS/i))
    return new NetworkFailure(`The proxy ${proxy.host} did not connect to ${url.hostname}. ${remedy}`);
  return null;
}
