import type { GitHubRef } from '../../../../src-shared/text/github-ref';
import type { Comment, Discussion } from '../../../../src-shared/records/github-details';
import { NOT_FOUND, refused } from './failure';
import { listed } from './nodes';
import type { Transport } from './transport';

const SAID = 'nodes { author { login } body }';
const QUERY = `query Discussion($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { item: issueOrPullRequest(number: $number) {
    ... on Issue { body comments(last: 10) { ${SAID} } }
    ... on PullRequest {
      body comments(last: 10) { ${SAID} }
      reviewThreads(last: 100) { nodes { isResolved path line comments(first: 20) { ${SAID} } } }
    }
  } }
}`;

interface CommentNodes {
  nodes: ({ author: { login: string } | null; body: string } | null)[];
}

interface ItemNode {
  body: string | null;
  comments: CommentNodes;
  reviewThreads?: {
    nodes: ({ isResolved: boolean; path: string; line: number | null; comments: CommentNodes } | null)[];
  };
}

const commentsOf = (comments: CommentNodes): Comment[] =>
  listed(comments).map(({ author, body }) => ({ by: author?.login ?? 'ghost', text: body }));

export async function readDiscussion(
  transport: Transport,
  { owner, repo, number }: GitHubRef,
): Promise<Discussion> {
  type Data = { repository: { item: ItemNode | null } | null };
  const item = (await transport.query<Data>(QUERY, { owner, repo, number })).repository?.item;
  if (!item) throw refused(NOT_FOUND);
  return {
    body: item.body ?? '',
    comments: commentsOf(item.comments),
    threads: listed(item.reviewThreads)
      .filter(({ isResolved }) => !isResolved)
      .map(({ path, line, comments }) => ({ path, line, comments: commentsOf(comments) })),
  };
}
