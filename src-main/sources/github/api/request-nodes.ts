// Reads a review request or an unanswered mention from one pull request or issue.
import type { GitHubRequest } from '../../../../src-shared/records/suggestions';
import { oneLine, shorten } from '../../../../src-shared/text';
import { listed, type Actor, type List } from './nodes';

const LONGEST_QUOTE = 200;

export const REQUEST_FRAGMENTS = `fragment Review on PullRequest {
  url title closed isDraft createdAt additions deletions author { __typename login }
  reviewRequests(first: 100) { nodes { requestedReviewer { ... on User { login } } } }
  asked: timelineItems(last: 50, itemTypes: [REVIEW_REQUESTED_EVENT]) {
    nodes { ... on ReviewRequestedEvent {
      createdAt actor { __typename login } requestedReviewer { ... on User { login } }
    } }
  }
}
fragment PullTalk on PullRequest {
  url title closed ...Post
  comments(last: 30) { nodes { url ...Post } }
  reviews(last: 20) { nodes { url ...Post } }
  reviewThreads(last: 30) { nodes { comments(last: 10) { nodes { url ...Post } } } }
}
fragment IssueTalk on Issue { url title closed ...Post comments(last: 30) { nodes { url ...Post } } }
fragment Post on Comment { body publishedAt viewerDidAuthor author { __typename login } }`;

export interface ReviewNode {
  url: string;
  title: string;
  closed: boolean;
  isDraft: boolean;
  createdAt: string;
  additions: number;
  deletions: number;
  author: Actor;
  reviewRequests: List<{ requestedReviewer: Actor }> | null;
  asked: List<{ createdAt: string; actor: Actor; requestedReviewer: Actor }>;
}

interface Post {
  url: string;
  body: string;
  /** It is null for a comment in a review that has not been submitted. */
  publishedAt: string | null;
  viewerDidAuthor: boolean;
  author: Actor;
}

export interface TalkNode extends Post {
  title: string;
  closed: boolean;
  comments: List<Post>;
  reviews?: List<Post> | null;
  reviewThreads?: List<{ comments: List<Post> }>;
}

/** GitHub shows a deleted account as "ghost". */
const loginOf = (actor: Actor) => actor?.login ?? 'ghost';

export function reviewRequestIn(pull: ReviewNode, me: string): GitHubRequest | null {
  const isForMe = ({ requestedReviewer }: { requestedReviewer: Actor }) => requestedReviewer?.login === me;
  if (pull.closed || pull.isDraft || !listed(pull.reviewRequests).some(isForMe)) return null;
  const event = listed(pull.asked).findLast(isForMe);
  return {
    kind: 'review',
    url: pull.url,
    title: pull.title,
    by: loginOf(event?.actor ?? pull.author),
    since: new Date(event?.createdAt ?? pull.createdAt).toISOString(),
    author: loginOf(pull.author),
    authorIsBot: pull.author?.__typename === 'Bot',
    size: { additions: pull.additions, deletions: pull.deletions },
    quote: null,
  };
}

/** The first line that mentions the user, leaving out code and what it quotes from others. */
function lineMentioning(body: string, me: string): string | undefined {
  const mention = new RegExp(`(?<![\\w/-])@${me}(?![\\w/-])`, 'i');
  return body
    .replace(/```[^]*?```/g, '')
    .split('\n')
    .find((line) => !line.trimStart().startsWith('>') && mention.test(line.replace(/`[^`]*`/g, '')));
}

/** The latest mention by a person, unless the user has written anything there since. */
export function mentionIn(item: TalkNode, me: string): GitHubRequest | null {
  if (item.closed) return null;
  const inThreads = listed(item.reviewThreads).flatMap(({ comments }) => listed(comments));
  const newestFirst = [item, ...listed(item.comments), ...listed(item.reviews), ...inThreads]
    .flatMap((post) =>
      post.publishedAt ? [{ ...post, since: new Date(post.publishedAt).toISOString() }] : [],
    )
    .sort((a, b) => b.since.localeCompare(a.since));
  for (const { url, body, since, author, viewerDidAuthor } of newestFirst) {
    if (viewerDidAuthor) return null;
    const line = author?.__typename !== 'Bot' && lineMentioning(body, me);
    if (!line) continue;
    const by = loginOf(author);
    const quote = shorten(oneLine(line), LONGEST_QUOTE);
    return {
      kind: 'mention',
      url,
      title: item.title,
      by,
      since,
      author: by,
      authorIsBot: false,
      size: null,
      quote,
    };
  }
  return null;
}
