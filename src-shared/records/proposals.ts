import type { Due, Instant } from '../time/day';
import type { Priority, TodoType } from './index';
import type { LogLine, Reason } from './sweep';

/** `habit` is Tend noticing a pattern in what the user does. */
export type ProposalSource = 'sweep' | 'github' | 'slack' | 'file' | 'agent' | 'habit';

/** `ask` is a question. It has answers of its own and cannot be approved. */
export type ProposalVerb = 'complete' | 'dismiss' | 'add' | 'change' | 'remove' | 'ask';

/** Something that Tend would do on a guess, waiting for the user's word. */
export interface Proposal {
  id: string;
  source: ProposalSource;
  /** What it is about, whoever proposes it. One key has at most one pending proposal. */
  key: string;
  /** Stands for its evidence. A refusal is remembered until this differs. */
  fingerprint: string;
  /** The todo or reminder that it would change. */
  target: string | null;
  /** Another todo or reminder that it rests on. */
  witness: string | null;
  /** Stands for the state of both. When that changes, the proposal is withdrawn. */
  basis: string;
  title: string;
  reason: Reason | null;
  why: string;
  verb: ProposalVerb;
  /** What approving it runs. */
  command: { name: string; input: Record<string, unknown> } | null;
  /** Not preselected. */
  pinned: boolean;
  /** What the user's answer teaches about, in a form that holds no readable text. */
  traits: string[];
  status: 'pending' | 'approved' | 'rejected' | 'withdrawn';
  createdAt: Instant;
  decidedAt: Instant | null;
}

export interface ProposalView extends Pick<
  Proposal,
  'id' | 'source' | 'target' | 'title' | 'reason' | 'why' | 'verb' | 'pinned' | 'status'
> {
  row: 'proposal';
  /** Days since its target was created. */
  age: number | null;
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
