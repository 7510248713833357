import { AppError } from '../../../src-shared/errors';
import { proposalSchema } from '../../../src-shared/records/proposal-schema';
import type { Proposal } from '../../../src-shared/records/proposals';
import { shorten } from '../../../src-shared/text';
import { uidOf } from '../store/references';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const proposals = new Table<Proposal>(proposalSchema);

export const PENDING = `status = 'pending'`;

/** The closes that a sweep has announced. They stand in Today, and need no answer. */
export const ANNOUNCED = `${PENDING} AND source = 'closing'`;

export const IN_APPROVALS = `${PENDING} AND source != 'closing'`;

export const pendingFor = (store: Store, key: string): Proposal | undefined =>
  proposals.where(store, `key = :key AND ${PENDING}`, { key })[0];

/** Finds a pending proposal by its own id, or by the id of a target that has exactly one. */
export function needPending(store: Store, id: string): Proposal {
  const [proposal, another] =
    proposals.keyOf(id) === null
      ? proposals.where(store, `target = :uid AND ${PENDING}`, { uid: uidOf(store, id) })
      : [proposals.need(store, id)];
  if (!proposal) throw new AppError('not-found', `Nothing is proposed for ${id}.`);
  if (another)
    throw new AppError('bad-input', `${id} has several proposals. Name one, such as ${proposal.id}.`);
  const named = `The proposal${proposal.title && ` “${shorten(proposal.title, 60)}”`}`;
  if (proposal.status === 'withdrawn') {
    throw new AppError(
      'conflict',
      `${named} was withdrawn, because ${proposal.target ?? 'its subject'} changed after it was proposed.`,
    );
  }
  if (proposal.status !== 'pending')
    throw new AppError('conflict', `${named} was already ${proposal.status}.`);
  return proposal;
}
