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

/** Whether a text is one pull request or issue and nothing else. */
export const isWholeRef = (text: string): boolean =>
  findGitHubRefs(text).some(({ start, end }) => end - start === text.length);

/** GitHub redirects an issue's address to the pull request of that number, so an unknown kind is safe. */
export const refUrl = (ref: GitHubRef): string =>
  `https://${ref.host}/${ref.owner}/${ref.repo}/${ref.kind === 'pull' ? 'pull' : 'issues'}/${ref.number}`;

export const refLabel = (ref: GitHubRef): string => `${ref.repo}#${ref.number}`;

/** The same for every spelling. It leaves out the host, so two servers may share a name. */
export const refName = ({ owner, repo, number }: GitHubRef): string =>
  `${owner}/${repo}#${number}`.toLowerCase();

/** Whether two references can be the same. One that names no host fits any. */
export const mayBeSame = (a: GitHubRef, b: GitHubRef): boolean =>
  refName(a) === refName(b) && (a.kind === null || b.kind === null || a.host === b.host);

/**
 * Gives `owner/repo#12` the host of a link to it, if there is one. An issue's address on github.com says nothing,
 * because that is what `refUrl` makes of any such name.
 */
export function withLink(ref: GitHubRef, others: GitHubRef[]): GitHubRef {
  const isTelling = ({ kind, host }: GitHubRef) => kind === 'pull' || host !== 'github.com';
  const link = ref.kind === null && others.find((each) => isTelling(each) && mayBeSame(each, ref));
  return link ? { ...ref, host: link.host, kind: link.kind } : ref;
}

export const refIn = (text: string | null | undefined): GitHubRef | undefined =>
  findGitHubRefs(text ?? '')[0];
