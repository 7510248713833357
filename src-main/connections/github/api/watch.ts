import { isDeepStrictEqual } from 'node:util';
import type { GitHubRequest } from '../../../../src-shared/records/suggestions';
import type { Day } from '../../../../src-shared/time/day';
import { faultAt, inBatches } from './batches';
import { NOT_FOUND } from './failure';
import { listed, type List } from './nodes';
import {
  lacksRequestEvent,
  mentionIn,
  requestFragments,
  reviewRequestIn,
  type ReviewNode,
  type TalkNode,
  type WatchScope,
} from './request-nodes';
import { REVIEW_REQUESTS } from './scan';
import { MOST_TIMELINES } from './timelines';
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
  scope?: WatchScope;
  reviews: Entry[];
  mentions: Entry[];
  /** Why some could not be read. They stay as they were, and are read again next time. */
  fault?: string;
}

type Hit = Omit<Entry, 'request'>;
type Search = List<Hit> | null | undefined;

/** Threads make an item slow to read, and GitHub stops a query after 10 seconds. The rest wait for the next refresh. */
const MOST_READ = { reviews: 50, mentions: 15 };

/** Each search takes the variable of its name, and answers under that name. */
const searchQuery = (
  names: string[],
) => `query WatchSearch(${names.map((name) => `$${name}: String!`).join(', ')}) {
  viewer { login }
  ${names.map((name) => `${name}: search(type: ISSUE, query: $${name}, first: 100) { ...Hits }`).join('\n')}
}
fragment Hits on SearchResultItemConnection {
  nodes { ... on PullRequest { id updatedAt } ... on Issue { id updatedAt } }
}`;

function searchesFor({ personal, teams }: WatchScope, since: Day): Record<string, string> {
  const common = 'archived:false sort:updated-desc';
  const mentioning = `is:open mentions:@me updated:>=${since} ${common}`;
  return {
    ...(personal && {
      reviews: `${REVIEW_REQUESTS} ${common}`,
      pulls: `is:pr ${mentioning}`,
      issues: `is:issue ${mentioning}`,
    }),
    ...Object.fromEntries(
      teams.map((team, row) => [
        `team${row}`,
        `is:pr is:open draft:false team-review-requested:${team} ${common}`,
      ]),
    ),
  };
}

const readQuery = (scope: WatchScope) => `query WatchRead($reviews: [ID!]!, $mentions: [ID!]!) {
  reviews: nodes(ids: $reviews) { ...Review }
  mentions: nodes(ids: $mentions) { ...PullTalk ...IssueTalk }
}
${requestFragments(scope)}`;

/**
 * What the searches found, and which of it must be read. A search that timed out does not say so, and lists
 * 100 results at most. So a request that is no longer found is read once more before it is taken to have ended.
 */
function compare(searches: Search[], known: Entry[], most: number): { entries: Entry[]; toRead: Hit[] } {
  const hits = [...new Map(searches.flatMap(listed).map((hit) => [hit.id, hit])).values()].sort((a, b) =>
    b.updatedAt.localeCompare(a.updatedAt),
  );
  const isFound = ({ id }: Hit) => hits.some((hit) => hit.id === id);
  const entries = known.filter((entry) => isFound(entry) || entry.request);
  const changed = hits.filter((hit) => known.find(({ id }) => id === hit.id)?.updatedAt !== hit.updatedAt);
  return { entries, toRead: [...changed, ...entries.filter((entry) => !isFound(entry))].slice(0, most) };
}

type Lists = Record<'reviews' | 'mentions', ReturnType<typeof compare>>;
type Row = Hit & { list: keyof Lists };

async function readChanged(
  transport: Transport,
  viewer: string,
  scope: WatchScope,
  lists: Lists,
): Promise<Watched> {
  const byId = ({ entries }: Lists[keyof Lists]) => new Map(entries.map((entry) => [entry.id, entry]));
  const entries = { reviews: byId(lists.reviews), mentions: byId(lists.mentions) };
  const doubted: Row[] = [];
  let fault: string | undefined;

  async function send(batch: Row[]): Promise<void> {
    const idsIn = (name: Row['list']) => batch.flatMap(({ id, list }) => (list === name ? id : []));
    const ids = { reviews: idsIn('reviews'), mentions: idsIn('mentions') };
    type Data = { reviews: (ReviewNode | null)[]; mentions: (TalkNode | null)[] };
    const answer = await transport.partial<Data>(readQuery(scope), ids);
    for (const { id, updatedAt, list } of batch) {
      const at = ids[list].indexOf(id);
      const review = list === 'reviews' && answer.data.reviews[at];
      const talk = list === 'mentions' && answer.data.mentions[at];
      const cause = faultAt(answer, list, at);
      if (cause === NOT_FOUND) entries[list].delete(id);
      else if (cause) fault = cause;
      else if (talk) entries[list].set(id, { id, updatedAt, request: mentionIn(talk, viewer) });
      else if (review && ids.reviews.length > 1 && lacksRequestEvent(review, viewer, scope))
        doubted.push({ id, updatedAt, list });
      else if (review)
        entries[list].set(id, { id, updatedAt, request: reviewRequestIn(review, viewer, scope) });
    }
  }
  const fail = (_row: Row, { message }: Error) => (fault = message);
  const rows = (['reviews', 'mentions'] as const).flatMap((list) =>
    lists[list].toRead.map(({ id, updatedAt }) => ({ id, updatedAt, list })),
  );
  await inBatches(rows, { size: MOST_TIMELINES, send, fail });
  await inBatches(doubted, { size: 1, send, fail });
  const [reviews, mentions] = [[...entries.reviews.values()], [...entries.mentions.values()]];
  return { viewer, scope, reviews, mentions, ...(fault && { fault }) };
}

/** Finds review requests, and mentions in what changed since a day. It searches once, and reads only what changed. */
export async function watch(
  transport: Transport,
  before: Watched | undefined,
  since: Day,
  scope: WatchScope,
): Promise<Watched> {
  const searches = searchesFor(scope, since);
  const { data } = await transport.partial<{ viewer: { login: string } } & Record<string, Search>>(
    searchQuery(Object.keys(searches)),
    searches,
  );
  const viewer = data.viewer.login;
  const known = before?.viewer === viewer ? before : { reviews: [], mentions: [] };
  // A pull request may ask something else of the user once they have chosen other teams, so it is read again.
  const knownReviews = isDeepStrictEqual(before?.scope, scope)
    ? known.reviews
    : known.reviews.map((entry) => ({ ...entry, updatedAt: '' }));
  const ofTeams = scope.teams.map((_team, row) => data[`team${row}`]);
  const lists = {
    reviews: compare([data.reviews, ...ofTeams], knownReviews, MOST_READ.reviews),
    mentions: compare([data.pulls, data.issues], scope.personal ? known.mentions : [], MOST_READ.mentions),
  };
  return readChanged(transport, viewer, scope, lists);
}
