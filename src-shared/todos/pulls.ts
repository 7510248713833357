import type { PullAction, PullSummary } from '../records/github';

const CHECKS = {
  passing: 'CI passing',
  failing: 'CI failing',
  pending: 'CI running',
  none: null,
  unavailable: 'Checks unavailable',
};
const DECISIONS = { approved: 'Approved', 'changes-requested': 'Changes requested' };

/** The status text of a pull request. `actionHint` matches on these words. */
export function pullStatus({ state, draft, queue, decision, checks, conflicts }: PullSummary): string {
  if (state !== 'open') return state === 'merged' ? 'Merged' : 'Closed';
  if (queue === 'queued') return 'In merge queue';
  if (queue === 'ejected') return 'CI failing, left the merge queue';
  return [
    draft ? 'Draft' : decision ? DECISIONS[decision] : 'Open',
    CHECKS[checks],
    conflicts && 'merge conflicts',
  ]
    .filter(Boolean)
    .join(', ');
}

export const isRed = ({ checks, queue }: PullSummary): boolean => checks === 'failing' || queue === 'ejected';

export const isApprovedAndGreen = (pull: PullSummary): boolean =>
  pull.state === 'open' &&
  pull.decision === 'approved' &&
  !pull.draft &&
  !pull.conflicts &&
  !isRed(pull) &&
  pull.checks !== 'pending';

export interface PullStep {
  text: string;
  action: PullAction | null;
  /** Lower comes first, when a todo has several pull requests. Null when there is only waiting to do. */
  urgency: number | null;
}

/** The next step for the author of an open pull request. */
export function pullStep(pull: PullSummary): PullStep {
  const step = (text: string, action: PullAction | null = null, urgency: number | null = null) => ({
    text,
    action,
    urgency,
  });
  if (pull.queue === 'queued') return step('Wait for the merge queue');
  if (pull.draft) return step('Finish the draft and mark it ready for review', 'ready', 6);
  if (isRed(pull)) return step('Fix CI, or re-run it if it is a flake', 'rerun', 2);
  if (pull.conflicts) return step('Resolve the merge conflicts', null, 3);
  if (pull.decision === 'changes-requested' && pull.reviewersAsked === 0)
    return step('Address the review, then ask for another', 'request-review', 4);
  if (pull.checks === 'pending') return step('Wait for CI');
  if (pull.decision === 'approved')
    return pull.usesQueue ? step('Add it to the merge queue', 'enqueue', 1) : step('Merge it', 'merge', 1);
  return pull.reviewersAsked > 0
    ? step('Wait for the reviewers', 'request-review')
    : step('Ask for a review', 'request-review', 5);
}

export const mergedCount = (pulls: Pick<PullSummary, 'state'>[], total = pulls.length): string =>
  `${pulls.filter(({ state }) => state === 'merged').length}/${total} PRs merged`;
