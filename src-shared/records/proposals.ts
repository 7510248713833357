import type { Due } from '../time/day';
import type { Priority, TodoType } from './index';
import type { Proposal } from './proposal-schema';
import type { LogLine } from './sweep';

export type { Proposal };
export type ProposalSource = Proposal['source'];
export type ProposalVerb = Proposal['verb'];

export interface ProposalView extends Pick<
  Proposal,
  'id' | 'source' | 'target' | 'title' | 'reason' | 'why' | 'verb' | 'pinned' | 'byModel' | 'status'
> {
  row: 'proposal';
  /** Days since its target was created. */
  age: number | null;
  /** The date that it would take from an e-mail, and for a new reminder the sentence that gave it. */
  reminder?: { dueAt: Due | null; sentence: string | null };
  /** The todo that it would add. */
  todo: {
    description: string;
    type: TodoType;
    priority: Priority;
    due: Due | null;
    hint: string | null;
    ref: string | null;
    link: string | null;
  } | null;
}

/** A row of Approvals: something to decide, or something that the sweep has just closed. */
export type ApprovalRow = ProposalView | (LogLine & { row: 'closed' });

/** A model's judgement is never part of a batch until the user ticks it. A title that it wrote is no judgement. */
export const isPreselected = ({
  pinned,
  byModel,
  verb,
}: Pick<Proposal, 'pinned' | 'byModel' | 'verb'>): boolean => !pinned && (!byModel || verb === 'add');
