// The keys under which Tend stores what it knows of a pull request or issue. They name every host but github.com.
import type { Proposal } from '../../../src-shared/records/proposals';
import {
  findGitHubRefs,
  refIn,
  refName,
  withLink,
  type GitHubRef,
} from '../../../src-shared/text/github-ref';
import type { Store } from '../../kernel/store/store';
import { isLoopback } from '../../platform/loopback';

export const HOST_KEY = 'github.host';

/** The host that Tend last talked to. */
export const connectedHost = (store: Store): string => store.recall<string>(HOST_KEY) ?? 'github.com';

/** A local stand-in for GitHub answers for github.com. */
export const isPublicHost = (host: string): boolean =>
  host === 'github.com' || isLoopback(host.replace(/:\d+$/, ''));

export const hostPrefix = (host: string): string => (isPublicHost(host) ? '' : `${host}/`);

/** The same for every spelling of one pull request or issue. `owner/repo#12` means the connected host. */
export const keyOf = (store: Store, ref: GitHubRef): string =>
  hostPrefix(ref.kind === null ? connectedHost(store) : ref.host) + refName(ref);

export const keysOf = (store: Store, refs: GitHubRef[]): string[] => refs.map((ref) => keyOf(store, ref));

/** One key for one pull request or issue, whichever scan proposes it. */
export const proposalKeyOf = (store: Store, ref: GitHubRef): string => `link:${keyOf(store, ref)}`;

/** The key of a proposal to answer a mention there. */
export const mentionKeyOf = (store: Store, ref: GitHubRef): string => `mention:${keyOf(store, ref)}`;

/** An imported proposal's key. Older exports name no host in it, so the host is read from the proposal's links. */
export function importedKey(store: Store, { key, command }: Pick<Proposal, 'key' | 'command'>): string {
  const [, start, name] = /^(link:|mention:)([^/]+\/[^/]+)$/.exec(key) ?? [];
  const ref = refIn(name);
  return ref ? `${start}${keyOf(store, withLink(ref, findGitHubRefs(JSON.stringify(command))))}` : key;
}
