// Reads a review request or an unanswered mention from one pull request or issue.
import type { GitHubRequest } from '../../../../src-shared/records/suggestions';
import { quoteMention } from './excerpts';
import { isBot, listed, loginOf, type Actor, type List } from './nodes';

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

/** The user is asked to review it, but its timeline does not say when. GitHub may have left the event out. */
export function lacksRequestEvent({ reviewRequests, asked }: ReviewNode, me: string): boolean {
  const isForMe = ({ requestedReviewer }: { requestedReviewer: Actor }) => requestedReviewer?.login === me;
  return listed(reviewRequests).some(isForMe) && !listed(asked).some(isForMe);
}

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
    authorIsBot: isBot(pull.author),
    size: { additions: pull.additions, deletions: pull.deletions },
    quote: null,
  };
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
    const quote = !isBot(author) && quoteMention(body, me);
    if (!quote) continue;
    const by = loginOf(author);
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
