// The user's answers are remembered with digests of their evidence. An upgrade changes how those are made, and an
// import changes what they are made of, so both make again the digests that still held.
import type { Proposal } from '../../../src-shared/records/proposals';
import { items } from '../../kernel/records/items';
import { proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import { renewChecklistOrigins } from '../items/checklist-origins';
import { basisOf, targetFingerprint } from '../proposals/basis';
import { evidenceFingerprint } from './overrides';

/** Each reminder's `evidenceFingerprint` as it was before, by its uid. */
export type EarlierEvidence = Partial<Record<string, string>>;

/** Replaces each half of a sweep's fingerprint that was still true. */
export function carriedEvidence(
  store: Store,
  uid: string,
  fingerprint: string,
  earlier: EarlierEvidence,
): string {
  const reminder = items.withUid(store, uid);
  const after = reminder ? evidenceFingerprint(store, reminder).split('.') : [];
  return (earlier[uid]?.split('.') ?? []).reduce(
    (text, half, at) => text.replace(half, after[at] ?? half),
    fingerprint,
  );
}

export function carriedFingerprint(
  store: Store,
  proposal: Omit<Proposal, 'id' | 'uid'>,
  earlier: EarlierEvidence,
): string {
  const { source, fingerprint, status, decidedAt } = proposal;
  const item = items.get(store, proposal.target ?? '');
  if (!item) return fingerprint;
  if (source !== 'agent' && source !== 'review')
    return carriedEvidence(store, item.uid, fingerprint, earlier);
  // These two rest on the whole item, so their answer holds if it has not changed since.
  if (status !== 'pending' && item.updatedAt > (decidedAt ?? '')) return fingerprint;
  return source === 'agent'
    ? targetFingerprint(store, proposal)
    : basisOf(store, { target: item.id, witness: null });
}

const UPGRADE = 'upgrade.evidence';

/** Does the part of an upgrade that needs today's rules, which a migration may not use. */
export function finishUpgrade(store: Store): void {
  if (!store.recall(UPGRADE)) return;
  store.transaction(() => {
    // Another process may have just done the same.
    const earlier = store.recall<EarlierEvidence>(UPGRADE);
    if (!earlier) return;
    for (const proposal of proposals.where(store, `status != 'withdrawn'`)) {
      store.runUnjournalled(
        'UPDATE proposals SET basis = :basis, fingerprint = :fingerprint WHERE uid = :uid',
        {
          uid: proposal.uid,
          basis: proposal.status === 'pending' ? basisOf(store, proposal) : '',
          fingerprint: carriedFingerprint(store, proposal, earlier),
        },
      );
    }
    for (const { uid, fingerprint } of store.all<{ uid: string; fingerprint: string }>(
      'SELECT * FROM holds',
    )) {
      store.run('UPDATE holds SET fingerprint = :carried WHERE uid = :uid', {
        uid,
        carried: carriedEvidence(store, uid, fingerprint, earlier),
      });
    }
    renewChecklistOrigins(store);
    store.remember(UPGRADE, undefined);
  });
}
