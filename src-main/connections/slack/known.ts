import type { Item } from '../../../src-shared/records';
import type { GitHubRef } from '../../../src-shared/text/github-ref';
import { messageKey, messagesIn } from '../../../src-shared/text/slack';
import { wasRejected } from '../../features/proposals/offer';
import { items, OLDEST_FIRST } from '../../kernel/records/items';
import { pendingFor } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { keyOf, proposalKeyOf, trackedKeys } from '../github';

export const messagesOf = ({ description, links, notes }: Item) =>
  messagesIn(`${links.join(' ')} ${description} ${notes}`);

/** The todo that holds each message's link. */
export function trackedMessages(store: Store): Map<string, Item> {
  const linking = items.where(
    store,
    `instr(description || links || notes, '.slack.com/') ORDER BY trashed_at IS NULL, ${OLDEST_FIRST.join()}`,
  );
  return new Map(
    linking.flatMap((todo) => messagesOf(todo).map((message) => [messageKey(message), todo] as const)),
  );
}

export const WAITING = 'Already waiting in Approvals';
export const REFUSED = 'You refused it before';
const ANSWERS: Record<string, string> = {
  pending: WAITING,
  rejected: REFUSED,
  approved: 'You added it before',
};

/** Why each message that Tend has met before needs no proposal, by its key. */
export function settledMessages(store: Store): Map<string, string> {
  const settled = new Map<string, string>();
  const earlier = store.all<{ key: string; status: string; links: string | null }>(
    `SELECT key, status, command ->> '$.input.links' AS links FROM proposals
     WHERE (verb = 'add' OR source = 'slack') AND status != 'withdrawn' ORDER BY created_at, id`,
  );
  for (const { key, status, links } of earlier) {
    for (const each of [key, ...messagesIn(links ?? '').map(messageKey)])
      settled.set(each, ANSWERS[status] ?? WAITING);
  }
  for (const [key, todo] of trackedMessages(store)) settled.set(key, `Tracked by ${todo.id}`);
  return settled;
}

/** Finds the todo that follows a pull request or issue. */
export function ownerFinder(store: Store): (ref: GitHubRef) => Item | undefined {
  const tracked = trackedKeys(store);
  return (ref) => tracked.get(keyOf(store, ref));
}

/** Tells whether a pull request or issue is tracked, proposed or refused. */
export function knownRefs(store: Store): (ref: GitHubRef) => boolean {
  const ownerOf = ownerFinder(store);
  return (ref) =>
    !!(ownerOf(ref) ?? pendingFor(store, proposalKeyOf(store, ref))) ||
    wasRejected(store, proposalKeyOf(store, ref));
}
