import type { ScanHit } from '../../../../src-shared/records/github';
import { inBatches, nodeAt } from './batches';
import { asFailure } from './failure';
import { isBot, listed, loginOf, type List } from './nodes';
import type { Transport } from './transport';

export interface Scanned {
  hits: ScanHit[];
  warnings: string[];
}

export const REVIEW_REQUESTS = 'is:pr is:open draft:false user-review-requested:@me';

const SEARCHES = [
  { kind: 'review', name: 'review requests', terms: REVIEW_REQUESTS },
  { kind: 'issue', name: 'assigned issues', terms: 'is:issue is:open assignee:@me' },
  { kind: 'pull', name: 'your pull requests', terms: 'is:pr is:open author:@me' },
] as const;

const PAGE = 100;
/** A search serves 1,000 results at most. */
const MOST_PAGES = 10;

const CLOSES = `query Closes($ids: [ID!]!) {
  nodes(ids: $ids) { ... on PullRequest { closingIssuesReferences(first: 25) { nodes { url } } } }
}`;

/** GraphQL can leave out an organisation with single sign-on in silence. A REST search says so in a header. */
export async function checkSignOn(transport: Transport): Promise<void> {
  const answer = await transport
    .rest((octokit) => octokit.request('GET /search/issues', { q: REVIEW_REQUESTS, per_page: 1 }))
    .catch(() => null);
  if (answer) transport.tokenNotes.lacksSignOn = 'x-github-sso' in answer.headers;
}

/** Searches by REST, because GraphQL does not say when results are incomplete. */
export async function scan(transport: Transport, owners: string[]): Promise<Scanned> {
  const hits = new Map<string, ScanHit>();
  const warnings = new Set<string>();

  async function search({ kind, name, terms }: (typeof SEARCHES)[number], owner: string | null) {
    const q = `${terms} archived:false${owner ? ` org:${owner}` : ''}`;
    const subject = `The search for ${name}${owner ? ` in ${owner}` : ''}`;
    for (let page = 1; page <= MOST_PAGES; page++) {
      // Oldest first, so that new items do not shift the pages.
      const { data, headers } = await transport.rest((octokit) =>
        octokit.request('GET /search/issues', { q, sort: 'created', order: 'asc', per_page: PAGE, page }),
      );
      for (const { node_id: id, html_url: url, title, draft = false, user } of data.items) {
        const actor = user && { __typename: user.type, login: user.login };
        const writer = { author: loginOf(actor), authorIsBot: isBot(actor) };
        if (!hits.has(id)) hits.set(id, { kind, url, title, draft, ...writer, closes: [] });
      }
      if (data.incomplete_results) warnings.add(`${subject} timed out on GitHub, so some may be missing.`);
      if (String(headers['x-github-sso']).startsWith('partial-results')) {
        warnings.add(
          'Organisations that require single sign-on were left out. Authorise your token for them.',
        );
      }
      if (data.items.length === 0 || page * PAGE >= data.total_count) return;
    }
    warnings.add(`${subject} has more than the 1,000 results that GitHub lists.`);
  }

  for (const owner of owners.length > 0 ? new Set(owners) : [null]) {
    if (owner !== null && !/^[\w-]+$/.test(owner)) {
      warnings.add(`“${owner}” is not the name of an organisation.`);
      continue;
    }
    try {
      for (const one of SEARCHES) await search(one, owner);
    } catch (error) {
      const failure = asFailure(error);
      if (owner === null || failure.trouble !== 'refused') throw failure;
      const cause =
        failure.status === 422 ? 'It does not exist, or your token cannot see it.' : failure.message;
      warnings.add(`${owner} could not be searched. ${cause}`);
    }
  }

  type Row = [string, ScanHit];
  const unread = ([, hit]: Row) => warnings.add(`The issues that ${hit.url} closes could not be read.`);
  const readCloses = async (batch: Row[]) => {
    const answer = await transport.partial<{
      nodes: ({ closingIssuesReferences: List<{ url: string }> | null } | null)[];
    }>(CLOSES, { ids: batch.map(([id]) => id) });
    batch.forEach((entry, row) => {
      const node = nodeAt(answer, row);
      if (typeof node === 'string') unread(entry);
      else entry[1].closes = listed(node.closingIssuesReferences).map(({ url }) => url);
    });
  };
  const pulls = [...hits].filter(([, hit]) => hit.kind !== 'issue');
  await inBatches(pulls, { size: PAGE, send: readCloses, fail: unread });
  return { hits: [...hits.values()], warnings: [...warnings] };
}
