import type { Item } from '../../../src-shared/records';
import { subjectOf } from '../../../src-shared/rules/label';
import { refIn, refLabel, type GitHubRef } from '../../../src-shared/text/github-ref';
import { items, OLDEST_FIRST } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { isPublicHost, keyOf } from './keys';

export const LINKED_TYPES = `type != 'General' AND type IN ('PR', 'Review', 'Issue', 'Workstream')`;

/** The description of a todo that follows a pull request or issue. */
export const descriptionOf = ({ owner, repo, number }: GitHubRef, title: string): string =>
  `${owner}/${repo}#${number} ${title}`.trim();

/** The pull request or issue that a todo stands for. */
export const mainRefOf = (todo: Item): GitHubRef | undefined =>
  todo.type === 'Workstream' ? refIn(todo.work?.issue) : (subjectOf(todo) ?? undefined);

const memberRefsOf = ({ type, work }: Item): GitHubRef[] =>
  type === 'Workstream' || type === 'Issue' ? (work?.pulls ?? []).flatMap(({ ref }) => refIn(ref) ?? []) : [];

/** What has to be fetched to judge a todo. */
export const refsOf = (todo: Item): GitHubRef[] => [mainRefOf(todo) ?? [], memberRefsOf(todo)].flat();

/** Those, and the user’s own pull requests that GitHub links to it. Another’s may still need a review. */
export const coveredBy = (todo: Item): GitHubRef[] => [
  ...refsOf(todo),
  ...(todo.observed?.pulls ?? []).flatMap(({ url, mine }) => (mine && refIn(url)) || []),
];

/** Everything that a todo's row and details name, whoever wrote it. */
export const displayedRefs = (todo: Item): GitHubRef[] => [
  ...refsOf(todo),
  ...(todo.observed?.pulls ?? []).flatMap(({ url }) => refIn(url) ?? []),
];

/** A finished issue or workstream lets go of its pull requests that are still open. */
function stillCoveredBy(store: Store, todo: Item): GitHubRef[] {
  if (!todo.done || todo.type === 'PR' || todo.type === 'Review') return coveredBy(todo);
  const open = (todo.observed?.pulls ?? [])
    .flatMap(({ url, state }) => (state === 'open' && refIn(url)) || [])
    .map((ref) => keyOf(store, ref));
  return coveredBy(todo).filter((ref) => !open.includes(keyOf(store, ref)));
}

/** The todo that covers each key. One that the user removed still counts; one that aged into Trash does not. */
export function trackedKeys(store: Store): Map<string, Item> {
  const covering = items.where(
    store,
    `${LINKED_TYPES} AND (trashed_at IS NULL OR done IS NULL) ORDER BY done IS NULL AND trashed_at IS NULL, ${OLDEST_FIRST.join()}`,
  );
  return new Map(
    covering.flatMap((todo) => stillCoveredBy(store, todo).map((ref) => [keyOf(store, ref), todo] as const)),
  );
}

/** Whether an open todo follows it. Two open todos must not follow one pull request or issue. */
export function isFollowed(store: Store, ref: GitHubRef): boolean {
  const owner = trackedKeys(store).get(keyOf(store, ref));
  return owner !== undefined && !owner.done && !owner.trashedAt;
}

/** The tracked pull requests and issues that Tend displays as `label`, such as `web#910`. Owners may differ. */
export function refsLabelled(store: Store, among: Iterable<Item>, label: string): GitHubRef[] {
  const refs = [...among]
    .flatMap(displayedRefs)
    .filter((ref) => refLabel(ref).toLowerCase() === label.toLowerCase());
  return [...new Map(refs.map((ref) => [keyOf(store, ref), ref])).values()];
}

export const PUBLIC_API = 'https://api.github.com';

export function apiOf(host: string): string {
  if (host === 'github.com') return PUBLIC_API;
  return host.endsWith('.ghe.com') ? `https://api.${host}` : `https://${host}/api/v3`;
}

/** The host that the API's links have. */
export function hostOf(api: string): string {
  const { host } = new URL(api);
  return isPublicHost(host) ? 'github.com' : host.replace(/^api\./, '');
}

/** `owner/repo#12` names no host, so it means the connected one. */
export const isOnHost = (ref: GitHubRef, api: string): boolean =>
  ref.kind === null || [hostOf(api), new URL(api).host].includes(ref.host);
