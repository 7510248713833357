// What Tend asks when the work under a workstream or an issue does not end cleanly.
import { refIn, refLabel } from '../../../src-shared/text/github-ref';
import type { Todo } from '../../../src-shared/records';
import type { PullSummary } from '../../../src-shared/records/github';
import { pullStatus } from '../../../src-shared/rules/pulls';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer, withdraw } from '../../features/proposals/offer';
import { PENDING } from '../../kernel/records/proposals';
import { OPEN_TODO, todos, workstreamOf } from '../../kernel/records/todos';
import type { Store } from '../../kernel/store/store';
import { keyOf, proposalKeyOf } from './keys';
import { descriptionOf, trackedKeys } from './links';

const finishingKeyOf = ({ uid }: Todo): string => `finish:${uid}`;

export const hasOpenTodos = (store: Store, { uid }: Todo): boolean =>
  store.count(`todos WHERE workstream_uid = :uid AND ${OPEN_TODO}`, { uid }) > 0;

/** Only the user knows whether the work of a pull request that was closed unmerged is still to do. */
export function proposeFinishing(context: Context, workstream: Todo, abandoned: PullSummary[]): void {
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

/** Runs after every write: a workstream that has gained an open todo is no longer up for finishing. */
export function withdrawFinishing(context: Context): void {
  const { store } = context;
  if (!store.entry.touched.has(todos.name)) return;
  if (store.count(`proposals WHERE ${PENDING} AND key LIKE 'finish:%'`) === 0) return;
  for (const todo of todos.touched(store).flatMap((id) => todos.get(store, id) ?? [])) {
    const workstream = workstreamOf(store, todo);
    if (workstream && hasOpenTodos(store, workstream)) withdraw(context, finishingKeyOf(workstream));
  }
}

/** A closed issue is done, but a pull request of the user's that is still open must not vanish with it. */
export function proposeLeftOpen(context: Context, issue: Todo, pulls: PullSummary[]): void {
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
        command: commandOf('todos.add', {
          description: descriptionOf(ref, pull.title),
          type: 'PR',
          status: pullStatus(pull),
          links: [pull.url],
        }),
      });
  }
}
