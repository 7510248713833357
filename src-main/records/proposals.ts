import { AppError } from '../../src-shared/errors';
import type { Proposal } from '../../src-shared/records/proposals';
import type { Store } from '../store/store';
import { Table } from '../store/table';

export const proposals = new Table<Proposal>({
  name: 'proposals',
  prefix: 'PROP',
  title: 'title',
  fields: {
    source: 'plain',
    key: 'plain',
    fingerprint: 'plain',
    target: 'plain',
    witness: 'plain',
    basis: 'plain',
    title: 'plain',
    reason: 'plain',
    why: 'plain',
    verb: 'plain',
    command: 'json',
    pinned: 'flag',
    traits: 'json',
    status: 'plain',
    createdAt: 'plain',
    decidedAt: 'plain',
  },
});

export const PENDING = `status = 'pending'`;

export const pendingFor = (store: Store, key: string): Proposal | undefined =>
  proposals.where(store, `key = :key AND ${PENDING}`, { key })[0];

/** By its own id, or by its target's when that has only one. */
export function needPending(store: Store, id: string): Proposal {
  const [proposal, another] =
    proposals.keyOf(id) === null
      ? proposals.where(store, `target = :id AND ${PENDING}`, { id })
      : [proposals.need(store, id)];
  if (!proposal) throw new AppError('not-found', `Nothing is proposed for ${id}.`);
  if (another)
    throw new AppError('bad-input', `${id} has several proposals. Name one, such as ${proposal.id}.`);
  if (proposal.status === 'withdrawn') {
    throw new AppError(
      'conflict',
      `${id} was withdrawn, because ${proposal.target ?? 'its subject'} changed after it was proposed.`,
    );
  }
  if (proposal.status !== 'pending') throw new AppError('conflict', `${id} was already ${proposal.status}.`);
  return proposal;
}
