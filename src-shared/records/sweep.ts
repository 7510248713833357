import type { Instant } from '../time/day';
import type { ModelReport } from './model';
import type { LogLine } from './sweep-schema';

export type { LogLine, PriorityNote } from './sweep-schema';

/** The rules never give `closing`. It is what a sweep that the user did not start makes of `auto-complete`. */
export const OUTCOMES = [
  'auto-complete',
  'closing',
  'propose-complete',
  'propose-dismiss',
  'needs-you',
  'keep',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  'auto-complete': 'Closed with proof',
  closing: 'Closes tomorrow',
  'propose-complete': 'Proposed to complete',
  'propose-dismiss': 'Proposed to dismiss',
  'needs-you': 'Needs you',
  keep: 'Kept',
};

export const LOG_VERB_NAMES: Record<LogLine['verb'], string> = {
  complete: 'Completed',
  dismiss: 'Dismissed',
  restore: 'Restored',
};

/** The five tests of a real reminder. Each is named for the kind of text that fails it. */
const FAILED_TESTS = ['Notification', 'Watch', 'No-stakes', 'Open-loop', 'Want/courtesy'] as const;
export type FailedTest = (typeof FAILED_TESTS)[number];

/** Why the sweep would close a reminder. */
export const REASONS = [...FAILED_TESTS, 'done', 'moment-passed', 'superseded'] as const;
export type Reason = (typeof REASONS)[number];

/** What the sweep concluded about one reminder. */
export interface Verdict {
  id: string;
  outcome: Outcome;
  reason: Reason | null;
  /** One line that names the evidence. */
  why: string;
  /** It is tied to something that the user starred or ranked, so it is never closed automatically or preselected. */
  pinned: boolean;
  /** Another todo or reminder that the verdict rests on, such as the one that supersedes this. */
  witness: string | null;
  /** The rules could not account for all of the reminder, or only guessed from its wording. */
  unread: boolean;
  /** The optional model gave this verdict in place of the rules'. */
  byModel?: boolean;
}

/** How many of the reminders that a sweep sends to the model it has read so far. */
export interface ReadingProgress {
  done: number;
  total: number;
}

export interface SweepRun {
  id: number;
  at: Instant;
  mode: 'auto' | 'approval';
  reviewed: number;
  tally: Record<Outcome, number>;
  /** Null when the run used no model. */
  model: ModelReport | null;
}

export interface SweepReport extends SweepRun {
  items: (Pick<Verdict, 'id' | 'outcome' | 'reason' | 'why'> & { title: string; byModel: boolean })[];
}
