import type { Input } from '../../../src-shared/contract';
import type { ScanSummary } from '../../../src-shared/contract/sources';
import type { Item } from '../../../src-shared/records';
import type { ScanHit } from '../../../src-shared/records/github';
import type { Proposal } from '../../../src-shared/records/proposals';
import { ruleEffect } from '../../../src-shared/records/request-rules';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { refIn, refLabel, type GitHubRef } from '../../../src-shared/text/github-ref';
import { viewProposal } from '../../features/proposals/list';
import { commandOf, decide, offer, withdraw } from '../../features/proposals/offer';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { snapshots } from '../../kernel/records/github-cache';
import { PENDING, pendingFor, proposals } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { changedWhilePending } from '../sources/changed-items';
import { addAnyway, notFoundAgain, skippedId } from '../sources/skipped';
import { keyOf, mentionKeyOf, proposalKeyOf } from './keys';
import { coveredBy, descriptionOf, isFollowed, trackedKeys } from './links';
import type { Session } from './session';

const KINDS = {
  review: { type: 'Review', status: 'Pending', why: 'You were asked directly' },
  issue: { type: 'Issue', status: 'Open', why: 'Assigned to you' },
  pull: { type: 'PR', status: 'Open', why: 'Your open pull request' },
} as const;

/** A hit, with the status that its todo would start with. That is undefined when it could not be read. */
type Found = ScanHit & { ref: GitHubRef; status: string | undefined };

/** The rules are about requests, so they leave the user's own issues and pull requests alone. */
const effectOn = (store: Store, hit: Found) =>
  hit.kind === 'review' ? ruleEffect(readSettings(store).githubRules, hit.ref, hit) : undefined;

/** Why something that was found needs no proposal, if that is so. */
function whySkipped({ store }: Context, tracked: Map<string, Item>, hit: Found): string | undefined {
  const issues = hit.kind === 'pull' ? hit.closes.flatMap((issue) => refIn(issue) ?? []) : [];
  const owner =
    tracked.get(keyOf(store, hit.ref)) ??
    issues.map((issue) => tracked.get(keyOf(store, issue))).find((todo) => todo && !todo.done);
  if (owner) return `Tracked by ${owner.id}`;
  const proposed = issues.find((issue) => pendingFor(store, proposalKeyOf(store, issue)));
  if (proposed) return `Part of ${refLabel(proposed)}, which it closes`;
  if (effectOn(store, hit) === 'mute') return 'Muted by one of your rules';
  const key = proposalKeyOf(store, hit.ref);
  const refused =
    !pendingFor(store, key) && store.count(`proposals WHERE key = :key AND status = 'rejected'`, { key }) > 0;
  return refused ? 'You refused it before' : undefined;
}

/** Without a priority, the todo takes the guidelines' and follows them when a draft is marked ready. */
function todoFor(store: Store, hit: Found): Input<'items.add'> {
  const { kind, ref, url, title, draft, status } = hit;
  const effect = effectOn(store, hit);
  return {
    description: descriptionOf(ref, title),
    type: KINDS[kind].type,
    status: status ?? (draft ? 'Draft' : KINDS[kind].status),
    links: [url],
    ...(effect && effect !== 'mute' && { priority: effect }),
  };
}

/** Returns the proposal if it is new. One that is already waiting is only given the new status. */
function proposeHit(context: Context, hit: Found): Proposal | null {
  const { kind, ref, title, status } = hit;
  const key = proposalKeyOf(context.store, ref);
  const pending = pendingFor(context.store, key);
  if (pending) {
    const { id, command } = pending;
    if (status && command?.input.type === 'PR')
      proposals.update(context.store, id, { command: { ...command, input: { ...command.input, status } } });
    return null;
  }
  const command = commandOf('items.add', todoFor(context.store, hit));
  return offer(context, { source: 'github', key, title, why: KINDS[kind].why, verb: 'add', command });
}

function proposeHits(context: Context, hits: Found[], complete: boolean): Omit<ScanSummary, 'warnings'> {
  const { store } = context;
  const tracked = trackedKeys(store);
  const summary: Omit<ScanSummary, 'warnings'> = { proposals: [], skipped: [] };
  // What a whole scan no longer finds has been merged, closed or handed to someone else.
  const seen = new Set(hits.map(({ ref }) => proposalKeyOf(store, ref)));
  const earlier = proposals.where(store, `${PENDING} AND source = 'github' AND key LIKE 'link:%'`);
  for (const proposal of earlier)
    if (complete && !seen.has(proposal.key)) decide(context, proposal, 'withdrawn');

  // The user's pull requests come last, because one that closes a proposed issue belongs to that.
  for (const hit of hits.toSorted((a, b) => Number(a.kind === 'pull') - Number(b.kind === 'pull'))) {
    const why = whySkipped(context, tracked, hit);
    if (why) summary.skipped.push({ id: skippedId(hit.url), title: hit.title, why });
    if (why && hit.kind === 'pull') withdraw(context, proposalKeyOf(store, hit.ref));
    const offered = !why && proposeHit(context, hit);
    if (offered) summary.proposals.push(viewProposal(context, offered));
  }
  return summary;
}

/** A search says nothing about CI or reviews, so the user's untracked pull requests are read as a refresh would. */
async function withStatuses(session: Session, hits: ScanHit[]): Promise<Found[]> {
  const { core } = session;
  const { store } = core;
  const tracked = trackedKeys(store);
  const located = hits.flatMap((hit) => {
    const ref = refIn(hit.url);
    return ref ? [{ ...hit, ref }] : [];
  });
  const wanted = located
    .filter(({ kind, ref }) => kind === 'pull' && !tracked.has(keyOf(store, ref)))
    .map(({ ref }) => ({
      ...ref,
      key: keyOf(store, ref),
      known: snapshots.get(store, keyOf(store, ref)) ?? null,
    }));
  const { found } = await session.fetch(wanted);
  await core.bookkeep(() => found.forEach((snapshot, key) => snapshots.set(store, key, snapshot)));
  return located.map((hit) => {
    const facts = found.get(keyOf(store, hit.ref))?.facts;
    return { ...hit, status: facts?.kind === 'pull' ? pullStatus(facts) : undefined };
  });
}

export async function scan(session: Session): Promise<ScanSummary> {
  const { core } = session;
  const client = await session.client();
  const { hits, warnings } = await client.scan(readSettings(core.store).githubOwners);
  const found = await withStatuses(session, hits);
  if (client.budget) await session.report({ budget: client.budget });
  const summary = await core.write({ command: 'sources.scan', action: '', actor: 'github' }, (context) =>
    proposeHits(context, found, warnings.length === 0),
  );
  return { ...summary, warnings };
}

export async function addSkipped(session: Session, context: TaskContext, id: string) {
  const { hits } = await (await session.client()).scan(readSettings(session.core.store).githubOwners);
  const [hit] = await withStatuses(
    session,
    hits.filter(({ url }) => skippedId(url) === id),
  );
  if (!hit) throw notFoundAgain(id);
  return addAnyway(context, ({ store, run }) => [
    run('items.add', {
      ...todoFor(store, hit),
      ...(isFollowed(store, hit.ref) && { type: 'General', status: '' }),
    }),
  ]);
}

/** Runs after every write: what has come to be tracked needs no proposal. */
export function withdrawTracked(context: Context): void {
  const { store } = context;
  for (const todo of changedWhilePending(store, `verb = 'add'`)) {
    if (todo.done || todo.trashedAt) continue;
    for (const key of coveredBy(todo).flatMap((ref) => [proposalKeyOf(store, ref), mentionKeyOf(store, ref)]))
      withdraw(context, key);
  }
}
