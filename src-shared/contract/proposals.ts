import * as z from 'zod';
import { TODO_TYPES } from '../records';
import type { ApprovalRow, ProposalView } from '../records/proposals';
import type { ItemView, Page } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';

export interface Decision {
  proposal: ProposalView;
  /** The todo or reminder that it changed, added or left alone. */
  item: ItemView | null;
}

export interface BatchRow {
  id: string;
  pinned: boolean;
  preselected: boolean;
  /** As the user left it, or else as it was preselected. */
  ticked: boolean;
}

/** Wherever a proposal's id is taken, its target's id will do. */
export const proposalContract = {
  /** `outsideToday` leaves out the questions that are answered on a row of Today, as the count always does. */
  'proposals.list': read<Page<ApprovalRow>>()('anyone', () =>
    z.strictObject({ outsideToday: z.boolean().default(false), ...field.slice() }),
  ),
  'proposals.count': read<number>()('anyone', field.nothing),
  /** The proposals that can be approved together. Questions are answered one by one. */
  'proposals.batch': read<BatchRow[]>()('user', field.nothing),
  /** Ticks or unticks rows of Approvals until they are answered. */
  'proposals.tick': task<null>()('user', () => field.someIds().extend({ ticked: z.boolean() })),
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
