import type { Input, SyncName } from '../../src-shared/contract';
import type { Proposal } from '../../src-shared/records/proposals';
import type { Context } from '../core/feature';
import { digest } from '../platform/digest';
import { PENDING, pendingFor, proposals } from '../records/proposals';
import { messages, reminders } from '../records/reminders';
import { todos } from '../records/todos';
import type { Store } from '../store/store';

export type Offer = Pick<Proposal, 'source' | 'key' | 'title' | 'why' | 'verb' | 'command'> &
  Partial<Pick<Proposal, 'fingerprint' | 'target' | 'witness' | 'reason' | 'pinned' | 'traits'>>;

export const commandOf = <Name extends SyncName>(name: Name, input: Input<Name>): Proposal['command'] => ({
  name,
  input,
});

/** Everything about a record that could change the user's answer. */
function stateOf(store: Store, id: string | null): unknown {
  if (id === null) return null;
  const reminder = reminders.get(store, id);
  if (!reminder) {
    const todo = todos.get(store, id);
    return (
      todo && [
        todo.description,
        todo.type,
        todo.status,
        todo.ownPriority,
        todo.due,
        todo.done,
        todo.notes,
        todo.checklist,
        todo.starred,
        todo.trashedAt,
      ]
    );
  }
  const todo = todos.get(store, reminder.todoId ?? '');
  const linked = store.all('SELECT id FROM messages WHERE reminder_id = :id', { id });
  return [
    { ...reminder, updatedAt: null },
    todo && [todo.done, todo.trashedAt, todo.starred, todo.ownPriority],
    linked,
  ];
}

export const basisOf = (store: Store, { target, witness }: Pick<Proposal, 'target' | 'witness'>): string =>
  digest([stateOf(store, target), stateOf(store, witness)]);

export function decide(
  { store, now }: Context,
  { id }: Proposal,
  status: Exclude<Proposal['status'], 'pending'>,
): Proposal {
  return proposals.update(store, id, { status, decidedAt: now.instant });
}

export const wasRefused = (store: Store, key: string, fingerprint = ''): boolean =>
  store.count(`proposals WHERE key = :key AND status = 'rejected' AND fingerprint = :fingerprint`, {
    key,
    fingerprint,
  }) > 0;

/** Puts a proposal in Approvals, unless it is there already or was refused. Returns it only when it is new. */
export function offer(context: Context, given: Offer): Proposal | null {
  const { store, now } = context;
  const draft = {
    fingerprint: '',
    target: null,
    witness: null,
    reason: null,
    pinned: false,
    traits: [],
    ...given,
  };
  if (wasRefused(store, draft.key, draft.fingerprint)) return null;
  const pending = pendingFor(store, draft.key);
  if (pending) {
    const same =
      pending.fingerprint === draft.fingerprint &&
      pending.reason === draft.reason &&
      (pending.verb === 'ask') === (draft.verb === 'ask');
    // The rest is left alone, because the user may have edited it.
    if (same && pending.source === draft.source)
      proposals.update(store, pending.id, { why: draft.why, pinned: draft.pinned });
    if (same) return null;
    decide(context, pending, 'withdrawn');
  }
  return proposals.insert(store, {
    ...draft,
    basis: basisOf(store, draft),
    status: 'pending',
    createdAt: now.instant,
    decidedAt: null,
  });
}

export function withdraw(context: Context, key: string): void {
  const pending = pendingFor(context.store, key);
  if (pending) decide(context, pending, 'withdrawn');
}

/** Runs after every write, so Approvals never shows a proposal about a record that has moved on. */
export function withdrawStale(context: Context): void {
  const { store } = context;
  if (!store.get(`SELECT 1 FROM proposals WHERE ${PENDING}`)) return;
  const changed = [...todos.touched(store), ...reminders.touched(store)];
  for (const id of messages.touched(store)) changed.push(messages.get(store, id)?.reminderId ?? '');
  if (changed.length === 0) return;
  const affected = proposals.where(
    store,
    `id IN (WITH changed (id) AS (
              SELECT value FROM json_each(:ids)
              UNION SELECT 'REM-' || reminders.id FROM json_each(:ids) CROSS JOIN reminders ON todo_id = value)
            SELECT proposals.id FROM changed CROSS JOIN proposals ON target = changed.id AND ${PENDING}
            UNION SELECT proposals.id FROM changed CROSS JOIN proposals ON witness = changed.id AND ${PENDING})`,
    { ids: JSON.stringify(changed) },
  );
  for (const proposal of affected) {
    if (basisOf(store, proposal) !== proposal.basis) decide(context, proposal, 'withdrawn');
  }
}
