import { unreadable } from './failure';
import type { Transport } from './transport';

/** Who is connected, and what their server can answer. Older Enterprise servers lack some fields. */
export interface Account {
  login: string;
  missingScopes: string[];
  pullFields: Set<string>;
  issueFields: Set<string>;
}

type Fields = { fields: { name: string }[] } | null;

const QUERY = `query Viewer {
  viewer { login }
  pull: __type(name: "PullRequest") { fields { name } }
  issue: __type(name: "Issue") { fields { name } }
}`;

/** Each scope that Tend needs, with the scopes that grant it. */
const NEEDED = { repo: ['repo'], 'read:org': ['read:org', 'write:org', 'admin:org'] };

const names = (type: Fields) => new Set(type?.fields.map((field) => field.name));

export async function readAccount(transport: Transport): Promise<Account> {
  const { data, headers } = await transport.partial<{
    viewer: { login: string } | null;
    pull: Fields;
    issue: Fields;
  }>(QUERY);
  if (!data.viewer || !data.pull || !data.issue) throw unreadable();
  // Only classic tokens have scopes.
  const granted = headers['x-oauth-scopes']?.toString().split(/, ?/);
  const missingScopes = Object.entries(NEEDED)
    .filter(([, grants]) => granted && !grants.some((scope) => granted.includes(scope)))
    .map(([scope]) => scope);
  return {
    login: data.viewer.login,
    missingScopes,
    pullFields: names(data.pull),
    issueFields: names(data.issue),
  };
}
