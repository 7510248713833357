import type { Day, Instant } from '../time/day';
import type { Domain } from './index';

export const OUTCOMES = [
  'auto-complete',
  'propose-complete',
  'propose-dismiss',
  'needs-you',
  'keep',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  'auto-complete': 'Closed with proof',
  'propose-complete': 'Proposed to complete',
  'propose-dismiss': 'Proposed to dismiss',
  'needs-you': 'Needs you',
  keep: 'Kept',
};

/** The five tests of a real reminder, each named for what fails it. */
export type FailedTest = 'Notification' | 'Watch' | 'No-stakes' | 'Open-loop' | 'Want/courtesy';
export type Reason = FailedTest | 'done' | 'moment-passed' | 'superseded';

export interface Verdict {
  id: string;
  outcome: Outcome;
  reason: Reason | null;
  /** One line that names the evidence. */
  why: string;
  /** Tied to something that the user starred or ranked: never closed automatically, never preselected. */
  pinned: boolean;
  /** Another todo or reminder that the verdict rests on, such as the one that supersedes this. */
  witness: string | null;
}

export interface SweepRun {
  id: number;
  at: Instant;
  mode: 'auto' | 'approval';
  reviewed: number;
  tally: Record<Outcome, number>;
}

export interface SweepReport extends SweepRun {
  items: (Pick<Verdict, 'id' | 'outcome' | 'reason' | 'why'> & { title: string })[];
}

/** What the user wrote down as mattering now. A reminder about one is pinned. */
export interface PriorityNote {
  id: string;
  text: string;
  position: number | null;
  origin: string | null;
  createdAt: Instant;
  updatedAt: Instant;
}

/** One close by the sweep, in the work or the life log. */
export interface LogLine {
  id: string;
  day: Day;
  domain: Domain;
  reminderId: string;
  todoId: string | null;
  verb: 'complete' | 'dismiss';
  approved: boolean;
  title: string;
  why: string;
}
