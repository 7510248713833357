// Node's own `fetch` cannot choose a proxy for each request. This file is loaded only where there is a proxy.
import { unescape } from 'node:querystring';
import { fetch, ProxyAgent, type RequestInit as ProxiedInit } from 'undici';
import { proxyRefusal } from './failure';

/** Each agent keeps its connections open for the next request. */
const agents = new Map<string, ProxyAgent>();

function agentFor({ href, protocol, host, username, password }: URL): ProxyAgent {
  const known = agents.get(href);
  if (known) return known;
  // undici would leave out a name that has no password, and throw on a password with a bare “%”.
  const user = { username: unescape(username), password: unescape(password) };
  const basic = Buffer.from(`${user.username}:${user.password}`).toString('base64');
  const agent = new ProxyAgent({
    uri: `${protocol}//${host}`,
    // Many proxies open tunnels only to port 443, so a plain http request is passed on as it is.
    proxyTunnel: false,
    ...(username && (protocol === 'socks5:' ? user : { token: `Basic ${basic}` })),
  });
  agents.set(href, agent);
  return agent;
}

export async function fetchThrough(proxy: URL, url: URL, init: RequestInit): Promise<Response> {
  try {
    const response = await fetch(url, { ...(init as ProxiedInit), dispatcher: agentFor(proxy) });
    return response as unknown as Response;
  } catch (error) {
    const { cause } = error as { cause?: Error };
    throw cause?.message.includes('(407)') ? proxyRefusal(407, url, proxy) : error;
  }
}
