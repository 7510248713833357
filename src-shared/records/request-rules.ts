import type { GitHubRef } from '../text/github-ref';
import { RULE_KINDS, type GitHubRequest, type RequestRule } from './suggestions';

/** GitHub's REST API and its pages add `[bot]` to a bot's login, and its GraphQL API does not. */
const comparable = (name: string) => name.toLowerCase().replace(/\[bot\]$/, '');

export const isSameSubject = (a: RequestRule, b: RequestRule): boolean =>
  a.kind === b.kind && comparable(a.name) === comparable(b.name);

/** What the user's rules say about a request, if any fits it. */
export function ruleEffect(
  rules: RequestRule[],
  { owner, repo }: Pick<GitHubRef, 'owner' | 'repo'>,
  { author, authorIsBot }: Pick<GitHubRequest, 'author' | 'authorIsBot'>,
): RequestRule['effect'] | undefined {
  const names = { author, repository: `${owner}/${repo}`, owner };
  const fits = ({ kind, name }: RequestRule) =>
    kind === 'bot' ? authorIsBot : comparable(name) === comparable(names[kind]);
  return RULE_KINDS.flatMap((kind) => rules.filter((rule) => rule.kind === kind)).find(fits)?.effect;
}

const RULE_NAMES = {
  author: { pattern: /^[\w-]{1,100}(?:\[bot\])?$/, message: 'must be a GitHub login' },
  bot: { pattern: /^$/, message: 'must be empty in a rule for all bots' },
  repository: { pattern: /^[\w-]{1,100}\/[\w.-]{1,100}$/, message: 'must look like owner/repo' },
  owner: { pattern: /^[\w-]{1,100}$/, message: 'must be a GitHub organisation or user' },
};

/** What is wrong with a rule's name, in words that follow “The name”. */
export function ruleNameProblem({ kind, name }: RequestRule): string | null {
  return RULE_NAMES[kind].pattern.test(name) ? null : RULE_NAMES[kind].message;
}

/** GitHub's names are the same in any case. */
export const isAmong = (names: string[], name: string): boolean =>
  names.some((each) => each.toLowerCase() === name.toLowerCase());
