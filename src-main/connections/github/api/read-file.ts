import { asFailure, refused } from './failure';
import type { Transport } from './transport';

const MOST_SLASHES_IN_A_BRANCH = 3;

/** The host of the pages that belong to an API address. */
function webHost(api: string): string {
  const { hostname, pathname } = new URL(api);
  // An API on this computer is a tunnel or a stand-in, whose pages are github.com's.
  if (hostname === '127.0.0.1' || hostname === 'localhost') return 'github.com';
  return pathname === '/' ? hostname.replace(/^api\./, '') : hostname;
}

function parse(address: string) {
  try {
    const url = new URL(address);
    const [, owner, repo, blob, ...rest] = url.pathname.split('/').map(decodeURIComponent);
    if (owner && repo && blob === 'blob' && rest.length > 1) {
      return { host: url.hostname.replace(/^www\./, ''), owner, repo, rest };
    }
  } catch {
    // Refused below, like any other address that names no file.
  }
  throw refused(
    'That is not a link to a file on GitHub. It looks like https://HOST/owner/repo/blob/main/file.md.',
  );
}

export async function readFile(transport: Transport, api: string, address: string): Promise<string> {
  const { host, owner, repo, rest } = parse(address);
  if (host !== webHost(api))
    throw refused(`That file is on ${host}, but Tend is connected to ${webHost(api)}.`);
  // The address does not show where a branch such as release/2.0 ends and the path begins.
  for (let split = 1; ; split++) {
    const file = { owner, repo, ref: rest.slice(0, split).join('/'), path: rest.slice(split).join('/') };
    try {
      const { data } = await transport.rest((octokit) => octokit.repos.getContent(file));
      if (Array.isArray(data) || data.type !== 'file') throw refused('That link is not to a file.');
      if (data.encoding !== 'base64') throw refused('That file is too large: the limit is 1 MB.');
      const text = new TextDecoder().decode(Buffer.from(data.content, 'base64'));
      if (text.includes('\0')) throw refused('That file is not text.');
      return text;
    } catch (error) {
      const failure = asFailure(error);
      if (failure.status !== 404 || split === rest.length - 1 || split > MOST_SLASHES_IN_A_BRANCH)
        throw failure;
    }
  }
}
