import { listed, type List } from './nodes';
import type { Transport } from './transport';

export interface OwnPull {
  url: string;
  title: string;
  /** The addresses of the issues that it would close. */
  closes: string[];
}

interface Page extends List<{ url: string; title: string; closing: List<{ url: string }> | null }> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** Oldest first, so that a new one does not shift the pages. */
const QUERY = `query OwnPulls($after: String) {
  search(type: ISSUE, query: "is:pr is:open author:@me archived:false sort:created-asc", first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { ... on PullRequest { url title closing: closingIssuesReferences(first: 25) { nodes { url } } } }
  }
}`;

/** The user's open pull requests, at one request for each hundred. */
export async function ownPulls(transport: Transport, after: string | null = null): Promise<OwnPull[]> {
  const { data } = await transport.partial<{ search: Page | null }>(QUERY, { after });
  const pulls = listed(data.search).map(({ url, title, closing }) => ({
    url,
    title,
    closes: listed(closing).map((issue) => issue.url),
  }));
  const { hasNextPage, endCursor } = data.search?.pageInfo ?? {};
  return hasNextPage && endCursor ? [...pulls, ...(await ownPulls(transport, endCursor))] : pulls;
}
