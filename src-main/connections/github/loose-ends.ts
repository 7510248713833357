// What Tend asks when a review, or the work under a workstream or an issue, does not end cleanly.
import type { Item } from '../../../src-shared/records';
import type { PullFacts, PullSummary } from '../../../src-shared/records/github';
import { pullStatus } from '../../../src-shared/rules/pulls';
import { isWithdrawn } from '../../../src-shared/rules/review-events';
import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import type { Context } from '../../kernel/core/feature';
import { OPEN, workstreamOf } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { changedWhilePending } from '../sources/changed-items';
import { keyOf, proposalKeyOf } from './keys';
import { descriptionOf, trackedKeys } from './links';

const finishingKeyOf = ({ uid }: Item): string => `finish:${uid}`;

export const hasOpenTodos = (store: Store, { uid }: Item): boolean =>
  store.count(`items WHERE workstream_uid = :uid AND ${OPEN}`, { uid }) > 0;

/** Only the user knows whether the work of a pull request that was closed unmerged is still to do. */
export function proposeFinishing(context: Context, workstream: Item, abandoned: PullSummary[]): void {
  const key = finishingKeyOf(workstream);
  if (workstream.done || abandoned.length === 0) return withdraw(context, key);
  const refs = abandoned.flatMap(({ url }) => refIn(url) ?? []);
  const names = new Intl.ListFormat('en').format(refs.map(refLabel));
  offer(context, {
    source: 'github',
    key,
    fingerprint: digest(workstream.observed?.pulls.map(({ url, state }) => `${url} ${state}`).sort()),
    target: workstream.id,
    title: workstream.description,
    why: `Nothing in it is open, but ${names} ${refs.length === 1 ? 'was' : 'were'} closed without merging`,
    verb: 'complete',
    command: commandOf('items.complete', { ids: [workstream.id] }),
  });
}

/** Only the user knows whether they still mean to give a review that nobody asks for any more. */
export function proposeClosingReview(context: Context, review: Item, pull: PullFacts): void {
  const key = `withdrawn:${review.uid}`;
  if (review.done || !isWithdrawn(pull)) return withdraw(context, key);
  offer(context, {
    source: 'github',
    key,
    fingerprint: pull.requestedAt ?? '',
    target: review.id,
    title: review.description,
    why: 'The request for your review was withdrawn',
    verb: 'complete',
    command: commandOf('items.complete', { ids: [review.id] }),
  });
}

/** Runs after every write: a workstream that has gained an open todo is no longer up for finishing. */
export function withdrawFinishing(context: Context): void {
  const { store } = context;
  for (const todo of changedWhilePending(store, `key LIKE 'finish:%'`)) {
    const workstream = workstreamOf(store, todo);
    if (workstream && hasOpenTodos(store, workstream)) withdraw(context, finishingKeyOf(workstream));
  }
}

/** A closed issue is done, but a pull request of the user's that is still open must not vanish with it. */
export function proposeLeftOpen(context: Context, issue: Item, pulls: PullSummary[]): void {
  for (const pull of pulls) {
    const ref = refIn(pull.url);
    if (!ref || !pull.mine) continue;
    const key = proposalKeyOf(context.store, ref);
    if (pull.state !== 'open') withdraw(context, key);
    else if (!trackedKeys(context.store).has(keyOf(context.store, ref)))
      offer(context, {
        source: 'github',
        key,
        title: pull.title,
        why: `Still open, although the issue of ${issue.id} is closed`,
        verb: 'add',
        command: commandOf('items.add', {
          description: descriptionOf(ref, pull.title),
          type: 'PR',
          status: pullStatus(pull),
          links: [pull.url],
        }),
      });
  }
}
