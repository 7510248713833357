import * as z from 'zod';
import { TODO_TYPES } from '../records';
import type { ApprovalRow, ProposalView } from '../records/proposals';
import type { ItemView, Page } from '../views';
import { read, write } from './define';
import * as field from './fields';

export interface Decision {
  proposal: ProposalView;
  /** The todo or reminder that it changed, added or left alone. */
  item: ItemView | null;
}

/** Wherever a proposal's id is taken, its target's id will do. */
export const proposalContract = {
  'proposals.list': read<Page<ApprovalRow>>()('anyone', () => z.strictObject(field.slice())),
  'proposals.count': read<number>()('anyone', field.nothing),
  /** The proposals that can be approved together. Questions and stale todos are answered one by one. */
  'proposals.batch': read<{ id: string; pinned: boolean; preselected: boolean; closes: boolean }[]>()(
    'user',
    field.nothing,
  ),
  'proposals.approve': write<Decision[]>('Approved')('user', field.someIds),
  'proposals.reject': write<Decision[]>('Declined the proposal for')('user', field.someIds),
  /** Switches a close between its two verbs, or changes the todo that would be added. */
  'proposals.edit': write<ProposalView>('Edited the proposal for')('user', () =>
    z.strictObject({
      id: field.id(),
      verb: z.enum(['complete', 'dismiss']).optional(),
      description: field.title().optional(),
      type: z.enum(TODO_TYPES).optional(),
      priority: field.priority().optional(),
    }),
  ),
};
