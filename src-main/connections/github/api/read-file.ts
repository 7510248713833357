import { asFailure, refused } from './failure';
import type { Transport } from './transport';

const MOST_SLASHES_IN_A_BRANCH = 3;

function parse(address: string) {
  try {
    const [, owner, repo, blob, ...rest] = new URL(address).pathname.split('/').map(decodeURIComponent);
    if (owner && repo && blob === 'blob' && rest.length > 1) return { owner, repo, rest };
  } catch {
    // Refused below, like any other address that names no file.
  }
  throw refused(
    'That is not a link to a file on GitHub. It looks like https://HOST/owner/repo/blob/main/file.md.',
  );
}

/** The caller has checked that the address is on the connected host. */
export async function readFile(transport: Transport, address: string): Promise<string> {
  const { owner, repo, rest } = parse(address);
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
