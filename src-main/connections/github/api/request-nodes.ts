// Reads a review request or an unanswered mention from one pull request or issue.
import { isAmong } from '../../../../src-shared/records/request-rules';
import type { GitHubRequest } from '../../../../src-shared/records/suggestions';
import { quoteMention } from './excerpts';
import { isBot, listed, loginOf, type Actor, type List } from './nodes';

/** Whose requests the user wants to hear of. */
export interface WatchScope {
  /** Their own review requests and mentions. */
  personal: boolean;
  teams: string[];
}

/** Without `read:org`, asking for a team's name fails the whole query. */
export const requestFragments = ({ teams }: WatchScope) => `fragment Asked on RequestedReviewer {
  ... on User { login } ${teams.length > 0 ? '... on Team { slug: combinedSlug }' : ''}
}
fragment Review on PullRequest {
  url title closed isDraft createdAt additions deletions author { __typename login }
  reviewRequests(first: 100) { nodes { requestedReviewer { ...Asked } } }
  asked: timelineItems(last: 50, itemTypes: [REVIEW_REQUESTED_EVENT]) {
    nodes { ... on ReviewRequestedEvent {
      createdAt actor { __typename login } requestedReviewer { ...Asked }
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

/** The user, or else one of their chosen teams, if the review is asked of them. */
function whoIsAsked({ reviewRequests }: ReviewNode, me: string, scope: WatchScope): Actor | undefined {
  const asked = listed(reviewRequests).map(({ requestedReviewer }) => requestedReviewer);
  return (
    asked.find((one) => scope.personal && one?.login === me) ??
    asked.find((one) => one?.slug && isAmong(scope.teams, one.slug))
  );
}

const requestEventFor = (who: NonNullable<Actor>, { asked }: ReviewNode) =>
  listed(asked).findLast(({ requestedReviewer: one }) => one?.login === who.login && one?.slug === who.slug);

/** The user is asked to review it, but its timeline does not say when. GitHub may have left the event out. */
export function lacksRequestEvent(pull: ReviewNode, me: string, scope: WatchScope): boolean {
  const who = whoIsAsked(pull, me, scope);
  return !!who && !requestEventFor(who, pull);
}

export function reviewRequestIn(pull: ReviewNode, me: string, scope: WatchScope): GitHubRequest | null {
  const who = whoIsAsked(pull, me, scope);
  if (pull.closed || pull.isDraft || !who || pull.author?.login === me) return null;
  const event = requestEventFor(who, pull);
  return {
    kind: 'review',
    url: pull.url,
    title: pull.title,
    by: loginOf(event?.actor ?? pull.author),
    ...(who.slug && { team: who.slug }),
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
