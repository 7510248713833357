// Keeps one proposal waiting for each request that the user has yet to answer.
import type { Item, Priority } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import { ruleEffect } from '../../../src-shared/records/request-rules';
import { defaultPriority } from '../../../src-shared/rules/guidelines';
import { refLabel } from '../../../src-shared/text/github-ref';
import { addDays } from '../../../src-shared/time/day';
import { addsTodo } from '../../features/proposals/list';
import { commandOf, decide, offer, type Offer } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { PENDING, pendingFor, proposals } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { closedAt } from '../sources/todo-times';
import { keyOf, mentionKeyOf, proposalKeyOf } from './keys';
import { descriptionOf, trackedKeys } from './links';
import { describeRequest, MENTION_DAYS, openRequests, type OpenRequest } from './watch-requests';

/** A scan's proposals have the same keys, but no fingerprint. */
const SUGGESTED = `${PENDING} AND source = 'github' AND fingerprint != '' AND (key LIKE 'link:%' OR key LIKE 'mention:%')`;

/** Whether the user has accepted or skipped this request. An answer to a scan counts for what was asked before it. */
const isAnswered = (store: Store, { ref, lastAskedAt }: OpenRequest): boolean =>
  store.count(
    `proposals WHERE key IN (:link, :mention) AND status IN ('approved', 'rejected')
       AND iif(fingerprint = '', decided_at, fingerprint) >= :lastAskedAt`,
    { link: proposalKeyOf(store, ref), mention: mentionKeyOf(store, ref), lastAskedAt },
  ) > 0;

/** An open todo shows the request as the user's move. A closed one covers only what was asked before it closed. */
function isCovered(store: Store, owner: Item | undefined, { since }: OpenRequest): boolean {
  return owner !== undefined && (closedAt(store, owner) ?? since) >= since;
}

function changeFor(
  request: OpenRequest,
  owner: Item | undefined,
  priority: Priority,
): Pick<Offer, 'why' | 'verb' | 'command' | 'target'> {
  const { kind, ref, url, title, by, quote } = request;
  const why = describeRequest(request);
  if (kind === 'mention') {
    // It is a General todo, because one that followed the link would close for reasons other than the reply.
    const description = `Reply to ${by} on ${refLabel(ref)}: ${title}`;
    const command = commandOf('items.add', { description, priority, links: [url], notes: `> ${quote}` });
    return { why, verb: 'add', command };
  }
  if (owner?.type === 'Review' && !owner.trashedAt) {
    const command = commandOf('items.reopen', { ids: [owner.id] });
    return { why: `${why} again`, verb: 'change', command, target: owner.id };
  }
  const description = descriptionOf(ref, title);
  const command = commandOf('items.add', {
    description,
    type: 'Review',
    status: 'Pending',
    priority,
    links: [url],
  });
  return { why, verb: 'add', command };
}

/** A proposal that is already waiting is kept, since it may hold a Slack message or the user's edits. */
function keep(
  store: Store,
  pending: Proposal,
  { lastAskedAt }: OpenRequest,
  priority: Priority | undefined,
): void {
  const { id, command } = pending;
  proposals.update(store, id, { fingerprint: lastAskedAt });
  if (priority && command && addsTodo(pending))
    proposals.update(store, id, { command: { ...command, input: { ...command.input, priority } } });
}

/** Returns the requests that have just been proposed. With `rulesChanged`, those that were waiting get their new priority. */
export function proposeRequests(context: Context, { rulesChanged = false } = {}): OpenRequest[] {
  const { store, now } = context;
  const { githubRules, githubOwners, guidelines } = readSettings(store);
  const owners = githubOwners.map((owner) => owner.toLowerCase());
  const tracked = trackedKeys(store);
  const wanted = new Set<string>();
  const added: OpenRequest[] = [];

  for (const request of openRequests(store)) {
    const { kind, key, ref, title, since, lastAskedAt } = request;
    const effect = ruleEffect(githubRules, ref, request);
    const owner = tracked.get(keyOf(store, ref));
    if (effect === 'mute' || (owners.length > 0 && !owners.includes(ref.owner.toLowerCase()))) continue;
    if (kind === 'mention' && since < addDays(now.today, -MENTION_DAYS)) continue;
    if (isCovered(store, owner, request) || isAnswered(store, request)) continue;
    wanted.add(key);
    const priority = effect ?? defaultPriority(guidelines, 'Review');
    const pending = pendingFor(store, key);
    const change = changeFor(request, owner, priority);
    if (pending && (kind === 'review' || pending.fingerprint === lastAskedAt))
      keep(store, pending, request, rulesChanged ? priority : undefined);
    else if (offer(context, { source: 'github', key, fingerprint: lastAskedAt, title, ...change }))
      added.push(request);
  }
  for (const proposal of proposals.where(store, SUGGESTED))
    if (!wanted.has(proposal.key)) decide(context, proposal, 'withdrawn');
  return added;
}

/** Runs after every write, so that a changed rule shows at once rather than at the next refresh. */
export function followWatchSettings(context: Context): void {
  const changed = context.store.entry.touched.get('settings');
  if (['githubWatch', 'githubTeams', 'githubRules', 'githubOwners'].some((name) => changed?.has(name)))
    proposeRequests(context, { rulesChanged: changed?.has('githubRules') });
}
