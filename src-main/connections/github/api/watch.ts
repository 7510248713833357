import type { GitHubRequest } from '../../../../src-shared/records/suggestions';
import type { Day } from '../../../../src-shared/time/day';
import { faultAt } from './batches';
import { NOT_FOUND } from './failure';
import { listed, type List } from './nodes';
import {
  mentionIn,
  REQUEST_FRAGMENTS,
  reviewRequestIn,
  type ReviewNode,
  type TalkNode,
} from './request-nodes';
import { REVIEW_REQUESTS } from './scan';
import type { Transport } from './transport';

/** A pull request or issue that a search found, and what it asked of the user when it was last read. */
interface Entry {
  id: string;
  updatedAt: string;
  request: GitHubRequest | null;
}

/** What is kept from one refresh to the next, so that only what has changed is read again. */
export interface Watched {
  viewer: string;
  reviews: Entry[];
  mentions: Entry[];
}

type Hit = Omit<Entry, 'request'>;
type Search = List<Hit> | null;

/** Threads make an item slow to read, and GitHub stops a query after 10 seconds. The rest wait for the next refresh. */
const MOST_READ = { reviews: 50, mentions: 15 };

const SEARCH = `query WatchSearch($reviews: String!, $pulls: String!, $issues: String!) {
  viewer { login }
  reviews: search(type: ISSUE, query: $reviews, first: 100) { ...Hits }
  pulls: search(type: ISSUE, query: $pulls, first: 100) { ...Hits }
  issues: search(type: ISSUE, query: $issues, first: 100) { ...Hits }
}
fragment Hits on SearchResultItemConnection {
  nodes { ... on PullRequest { id updatedAt } ... on Issue { id updatedAt } }
}`;

const READ = `query WatchRead($reviews: [ID!]!, $mentions: [ID!]!) {
  reviews: nodes(ids: $reviews) { ...Review }
  mentions: nodes(ids: $mentions) { ...PullTalk ...IssueTalk }
}
${REQUEST_FRAGMENTS}`;

/**
 * What the searches found, and which of it must be read. A search that timed out does not say so, and lists
 * 100 results at most. So a request that is no longer found is read once more before it is taken to have ended.
 */
function compare(searches: Search[], known: Entry[], most: number): { entries: Entry[]; toRead: Hit[] } {
  const hits = searches.flatMap(listed).sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  const isFound = ({ id }: Hit) => hits.some((hit) => hit.id === id);
  const entries = known.filter((entry) => isFound(entry) || entry.request);
  const changed = hits.filter((hit) => known.find(({ id }) => id === hit.id)?.updatedAt !== hit.updatedAt);
  return { entries, toRead: [...changed, ...entries.filter((entry) => !isFound(entry))].slice(0, most) };
}

/** Finds review requests, and mentions in what changed since a day. It sends one request, and a second if anything changed. */
export async function watch(transport: Transport, before: Watched | undefined, since: Day): Promise<Watched> {
  const common = 'archived:false sort:updated-desc';
  const mentioning = `is:open mentions:@me updated:>=${since} ${common}`;
  const { data } = await transport.partial<{
    viewer: { login: string };
    reviews: Search;
    pulls: Search;
    issues: Search;
  }>(SEARCH, {
    reviews: `${REVIEW_REQUESTS} ${common}`,
    pulls: `is:pr ${mentioning}`,
    issues: `is:issue ${mentioning}`,
  });
  const viewer = data.viewer.login;
  const known = before?.viewer === viewer ? before : { reviews: [], mentions: [] };
  const lists = {
    reviews: compare([data.reviews], known.reviews, MOST_READ.reviews),
    mentions: compare([data.pulls, data.issues], known.mentions, MOST_READ.mentions),
  };
  const { reviews, mentions } = lists;
  if (reviews.toRead.length + mentions.toRead.length === 0)
    return { viewer, reviews: reviews.entries, mentions: mentions.entries };

  const answer = await transport.partial<{ reviews: (ReviewNode | null)[]; mentions: (TalkNode | null)[] }>(
    READ,
    {
      reviews: reviews.toRead.map(({ id }) => id),
      mentions: mentions.toRead.map(({ id }) => id),
    },
  );
  function merge<Node>(
    name: keyof typeof lists,
    nodes: (Node | null)[],
    requestIn: (node: Node, me: string) => GitHubRequest | null,
  ): Entry[] {
    const entries = new Map(lists[name].entries.map((entry) => [entry.id, entry]));
    lists[name].toRead.forEach(({ id, updatedAt }, row) => {
      const node = nodes[row];
      const fault = faultAt(answer, name, row);
      // Any other fault means unknown, so the entry stays as it was and is read again next time.
      if (fault === NOT_FOUND) entries.delete(id);
      else if (node && !fault) entries.set(id, { id, updatedAt, request: requestIn(node, viewer) });
    });
    return [...entries.values()];
  }
  return {
    viewer,
    reviews: merge('reviews', answer.data.reviews, reviewRequestIn),
    mentions: merge('mentions', answer.data.mentions, mentionIn),
  };
}
