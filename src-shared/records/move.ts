import type { Instant } from '../time/day';

/** The moves that are the user's, the most pressing first. */
export const MY_MOVES = [
  'fix-ci',
  'requeue',
  'reply',
  'address-review',
  'fix-conflicts',
  'update-branch',
  'merge',
  'review',
  'unblock',
  'ask-review',
] as const;

/** The moves that are someone else's, those of people first. */
export const THEIR_MOVES = ['await-review', 'await-author', 'await-ci', 'await-queue'] as const;

export type MoveKind = (typeof MY_MOVES)[number] | (typeof THEIR_MOVES)[number];

export type Side = 'mine' | 'theirs';

/** Something that has happened on a pull request or an issue, and that calls on one side to act. */
export interface Move {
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
  /** The address of the pull request or issue. */
  url: string;
  /** The address of the quoted comment. */
  quoteUrl: string | null;
}
