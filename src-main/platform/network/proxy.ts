// Chooses the proxy for an address. A proxy's address may hold a password, so no message quotes it whole.
import { isLoopback } from '../loopback';
import { NetworkFailure } from './failure';

/** Answers as a proxy auto-configuration script does, such as `PROXY proxy.example:8080; DIRECT`. */
export type SystemProxy = (url: string) => Promise<string>;

const SCHEMES_BY_KEYWORD: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS5: 'socks5' };
const DEFAULT_PORTS: Record<string, string> = { 'http:': '80', 'https:': '443' };

let systemProxy: SystemProxy | null = null;

/** Only the app can read the system's proxy settings, so it passes in the way to ask. */
export function setSystemProxy(ask: SystemProxy | null): void {
  systemProxy = ask;
}

export const askSystemProxy: SystemProxy = async (url) => (await systemProxy?.(url)) || 'DIRECT';

/** The lower-case spelling wins, as it does for curl and git. */
const variable = (name: string) => (process.env[name.toLowerCase()] || process.env[name])?.trim();

/** An entry of NO_PROXY is `*` or a host, which also covers the hosts under it and may name a port. */
function isExempt({ hostname, port, protocol }: URL): boolean {
  const entries =
    variable('NO_PROXY')
      ?.toLowerCase()
      .split(/[\s,]+/) ?? [];
  const spellings = [hostname, `${hostname}:${port || DEFAULT_PORTS[protocol]}`];
  return entries.some((entry) => {
    const host = entry.replace(/^\*?\./, '');
    return entry === '*' || spellings.some((name) => name === host || (host && name.endsWith(`.${host}`)));
  });
}

/** The proxy that a variable names for this kind of address. It throws when the value is not an address. */
export function environmentProxy(protocol: string): URL | null {
  const name = [protocol === 'http:' ? 'HTTP_PROXY' : 'HTTPS_PROXY', 'ALL_PROXY'].find(variable);
  const value = name && variable(name);
  if (!value) return null;
  const proxy = URL.parse(value.includes('://') ? value.replace(/^socks5h:/, 'socks5:') : `http://${value}`);
  // A password with a bare “/” or “#” would be read as the host and a path, and then be shown as the host.
  const hasPath = proxy && (proxy.pathname.length > 1 || proxy.search || proxy.hash);
  if (proxy?.hostname && !hasPath && /^(?:https?|socks5):$/.test(proxy.protocol)) return proxy;
  throw new NetworkFailure(
    `${name} is not a proxy address that Tend can use. Write it as http://host:port, https://host:port or socks5://host:port, and percent-encode the symbols in a password.`,
  );
}

/** The first of the system's choices that Tend can use. */
async function proxyOfSystem({ origin }: URL): Promise<URL | null> {
  // The rest of the address may be a secret, as a calendar's is.
  const choices = await askSystemProxy(`${origin}/`);
  for (const choice of choices.split(';')) {
    const [keyword = '', host] = choice.trim().split(' ');
    if (keyword === 'DIRECT') return null;
    const scheme = SCHEMES_BY_KEYWORD[keyword];
    if (scheme) return new URL(`${scheme}://${host}`);
  }
  throw new NetworkFailure(
    'The system’s proxy is of a kind that Tend cannot use. Set HTTPS_PROXY to an HTTP or SOCKS5 proxy.',
  );
}

/** Null means a direct connection. Loopback is always direct, because a proxy's loopback is another computer. */
export async function proxyFor(url: URL): Promise<URL | null> {
  if (isLoopback(url.hostname) || isExempt(url)) return null;
  return environmentProxy(url.protocol) ?? proxyOfSystem(url);
}
