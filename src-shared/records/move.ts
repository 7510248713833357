import type { Instant } from '../time/day';

/**
 * Every kind of move with its verb, the most pressing first. A person who waits for an answer comes before the
 * state of a pull request. The kinds that start with `await-` are the other side's.
 */
export const MOVE_VERBS = {
  'agent-asking': 'Answer',
  'agent-done': 'Check',
  'agent-stuck': 'Look',
  reply: 'Reply',
  'fix-ci': 'Fix CI',
  'address-review': 'Revise',
  'fix-conflicts': 'Resolve',
  'update-branch': 'Update',
  requeue: 'Requeue',
  merge: 'Merge',
  review: 'Review',
  unblock: 'Unblock',
  'ask-review': 'Ask',
  chase: 'Chase',
  'await-review': 'Waiting',
  'await-reply': 'Waiting',
  'await-author': 'Waiting',
  'await-ci': 'CI running',
  'await-queue': 'Queued',
  'await-agent': 'Waiting',
};

export type MoveKind = keyof typeof MOVE_VERBS;

export const MOVE_KINDS = Object.keys(MOVE_VERBS) as MoveKind[];

export type Side = 'mine' | 'theirs';

export const sideOf = (kind: MoveKind): Side => (kind.startsWith('await-') ? 'theirs' : 'mine');

/** Something that has happened, mostly on a pull request or an issue, and that calls on one side to act. */
export interface Move {
  /** It stays the same for as long as the move lasts, and starts with its kind. */
  id: string;
  kind: MoveKind;
  /** A word or two for a chip: `Fix CI`, `Reply`, `Merge`. */
  verb: string;
  /** What happened, without the quote: `Left the merge queue: e2e failed`, `bo asked`. */
  what: string;
  /** The logins of those who did it or, when the move is theirs, of those who have to act. */
  who: string[];
  /** When it happened. Where GitHub does not say, it is when Tend first saw it. */
  since: Instant;
  /** The question or comment to answer, shortened to one line. */
  quote: string | null;
  /** The address of the pull request or issue. A chase may have none. */
  url: string | null;
  /** The address of the quoted comment. */
  quoteUrl: string | null;
}
