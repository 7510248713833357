import type { Account } from './account';
import { refused } from './failure';
import { listed, type List } from './nodes';
import type { Transport } from './transport';

const QUERY = `query Teams($me: String!) {
  viewer { organizations(first: 100) { nodes { teams(first: 100, userLogins: [$me]) { nodes { combinedSlug } } } } }
}`;

/** The user's teams as `org/team`, in the organisations that their token may read. */
export async function teamsOf(transport: Transport, { login, missingScopes }: Account): Promise<string[]> {
  if (missingScopes.includes('read:org'))
    throw refused('Your token needs the read:org scope to see your teams.');
  const { data } = await transport.partial<{
    viewer: { organizations: List<{ teams: List<{ combinedSlug: string }> }> } | null;
  }>(QUERY, { me: login });
  return listed(data.viewer?.organizations)
    .flatMap(({ teams }) => listed(teams).map(({ combinedSlug }) => combinedSlug))
    .sort();
}
