import type { Input, SyncName } from '../../../src-shared/contract';
import { kindOfId } from '../../../src-shared/records';
import { proposalSchema } from '../../../src-shared/records/proposal-schema';
import type { Proposal } from '../../../src-shared/records/proposals';
import { defaultsOf } from '../../../src-shared/records/schema';
import type { Context } from '../../kernel/core/feature';
import { PENDING, pendingFor, proposals } from '../../kernel/records/proposals';
import { messages } from '../../kernel/records/messages';
import type { Store } from '../../kernel/store/store';
import { basisHolds, basisOf } from './basis';
import { changedSubjects, proposalsRestingOn } from './subjects';
import { keepUnticked } from './ticks';

/** What a feature gives in order to make a proposal. */
export type Offer = Pick<Proposal, 'source' | 'key' | 'title' | 'why' | 'verb' | 'command'> &
  Partial<Pick<Proposal, 'fingerprint' | 'target' | 'witness' | 'reason' | 'pinned' | 'byModel' | 'traits'>>;

export const commandOf = <Name extends SyncName>(name: Name, input: Input<Name>): Proposal['command'] => ({
  name,
  input,
});

/** Ends a pending proposal with the given status. It does not run the proposal's command. */
export function decide(
  { store, now }: Context,
  { id }: Proposal,
  status: Exclude<Proposal['status'], 'pending'>,
): Proposal {
  return proposals.update(store, id, { status, decidedAt: now.instant });
}

export const wasRejected = (store: Store, key: string, fingerprint = ''): boolean =>
  store.count(`proposals WHERE key = :key AND status = 'rejected' AND fingerprint = :fingerprint`, {
    key,
    fingerprint,
  }) > 0;

/**
 * Puts a proposal in Approvals, unless it is there already or was rejected. Returns it only when it is new. An
 * arrival proposes nothing, because the computer on which the user made the change has asked them.
 */
export function offer(context: Context, given: Offer): Proposal | null {
  const { store, now } = context;
  const draft = { ...defaultsOf(proposalSchema), ...given };
  if (context.actor === 'sync' || wasRejected(store, draft.key, draft.fingerprint)) return null;
  const pending = pendingFor(store, draft.key);
  if (pending) {
    const same =
      pending.fingerprint === draft.fingerprint &&
      pending.reason === draft.reason &&
      (pending.byModel === draft.byModel || pending.verb === 'add') &&
      (pending.verb === 'ask') === (draft.verb === 'ask');
    // The rest is left alone, because the user may have edited it.
    if (same && pending.source === draft.source)
      proposals.update(store, pending.id, { why: draft.why, pinned: draft.pinned });
    if (same) return null;
    decide(context, pending, 'withdrawn');
  }
  const offered = proposals.insert(store, {
    ...draft,
    basis: basisOf(store, draft),
    status: 'pending',
    createdAt: now.instant,
  });
  if (pending) keepUnticked(store, pending, offered);
  return offered;
}

export function withdraw(context: Context, key: string): void {
  const pending = pendingFor(context.store, key);
  if (pending) decide(context, pending, 'withdrawn');
}

/** The sweep judges only reminders. Any other proposal follows its item to the other kind. */
const isAboutOtherKind = ({ source, target }: Proposal): boolean =>
  source === 'sweep' && target !== null && kindOfId(target) !== 'reminder';

/** Runs after every write, so Approvals never shows a proposal about a record that has changed since. */
export function withdrawStale(context: Context): void {
  const { store } = context;
  if (!store.get(`SELECT 1 FROM proposals WHERE ${PENDING}`)) return;
  // Undo or an import can bring an old question about a quiet todo, which is now the weekly review's to ask.
  for (const proposal of proposals.where(store, `${PENDING} AND source = 'review'`))
    decide(context, proposal, 'withdrawn');
  // Undo can bring back a proposal from before an upgrade, together with the records that it rested on.
  for (const proposal of proposals.where(store, `${PENDING} AND basis = '' AND source != 'sync'`))
    proposals.update(store, proposal.id, { basis: basisOf(store, proposal) });
  // A message that has been unlinked no longer says whose it was, so any proposal may have rested on it.
  const suspects =
    messages.touched(store).length > 0
      ? proposals.where(store, PENDING)
      : proposalsRestingOn(store, changedSubjects(store), PENDING);
  for (const proposal of suspects) {
    if (isAboutOtherKind(proposal) || !basisHolds(store, proposal)) decide(context, proposal, 'withdrawn');
  }
}
