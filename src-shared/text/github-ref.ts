export interface GitHubRef {
  host: string;
  owner: string;
  repo: string;
  number: number;
  /** Null for `owner/repo#12`, which does not say. */
  kind: 'pull' | 'issue' | null;
}

const OWNER = '[a-z\\d][\\w-]{0,99}';
const REPO = '[\\w.-]{1,100}';
const NUMBER = '[1-9]\\d{0,8}';
const HOST = '[a-z\\d][a-z\\d.-]{0,252}(?::\\d{1,5})?';
// Ends before the punctuation of a sentence or of a Markdown link.
const TAIL = `(?:[/?#](?:[^\\s<>()[\\]"'\`|]{0,2000}[\\w/=-])?)?`;

const REFERENCE = new RegExp(
  `(?:https?://(?<host>${HOST})|(?<![\\w./@-])(?:www\\.)?github\\.com)` +
    `/(?<owner>${OWNER})/(?<repo>${REPO})/(?<path>pull|issues)/(?<number>${NUMBER})(?![\\w-])${TAIL}` +
    `|(?<![\\p{L}\\w./@:#=?&%~\\\\-])(?<shortOwner>${OWNER})/(?<shortRepo>${REPO})#(?<shortNumber>${NUMBER})(?![\\w-])`,
  'giu',
);

/** An Enterprise server can have any name, so only the forges known to share its paths are left out. */
const OTHER_FORGE = /(?:^|[.-])(?:gitlab|bitbucket|codeberg|gitea|forgejo|gogs|gitee|sourceforge)(?:[.:-]|$)/;

/** Every pull request or issue that a text names, in order. A bare `#412` names no repository. */
export function findGitHubRefs(text: string): (GitHubRef & { start: number; end: number })[] {
  return [...text.matchAll(REFERENCE)].flatMap((match) => {
    const found = match.groups ?? {};
    const host = (found.host ?? 'github.com').toLowerCase().replace(/^www\.(?=github\.com$)/, '');
    if (OTHER_FORGE.test(host) || host.startsWith('github.com.')) return [];
    const path = found.path?.toLowerCase();
    return {
      host,
      owner: found.owner ?? found.shortOwner ?? '',
      repo: found.repo ?? found.shortRepo ?? '',
      number: Number(found.number ?? found.shortNumber),
      kind: path === undefined ? null : path === 'pull' ? 'pull' : 'issue',
      start: match.index,
      end: match.index + match[0].length,
    };
  });
}

/** GitHub redirects an issue's address to the pull request of that number, so an unknown kind is safe. */
export const refUrl = (ref: GitHubRef): string =>
  `https://${ref.host}/${ref.owner}/${ref.repo}/${ref.kind === 'pull' ? 'pull' : 'issues'}/${ref.number}`;

export const refLabel = (ref: GitHubRef): string => `${ref.repo}#${ref.number}`;

/** The same for every spelling of one pull request or issue on the connected host. */
export const keyOf = ({ owner, repo, number }: GitHubRef): string =>
  `${owner}/${repo}#${number}`.toLowerCase();

export const refIn = (text: string | null | undefined): GitHubRef | undefined =>
  findGitHubRefs(text ?? '')[0];
