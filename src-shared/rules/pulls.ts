import type { MergeState, PullSummary } from '../records/github';

export const CHECKS = {
  passing: 'CI passing',
  failing: 'CI failing',
  pending: 'CI running',
  none: null,
  unavailable: 'Checks unavailable',
};
const DECISIONS = { approved: 'Approved', 'changes-requested': 'Changes requested' };

const OBSTACLES: Partial<Record<MergeState, string>> = {
  behind: 'behind its base',
  blocked: 'held by a branch rule',
};

/** An older version stored no reason for leaving the queue, and took each for a failure. */
const failedInQueue = ({ queue, leftQueue }: PullSummary): boolean =>
  queue === 'ejected' && (leftQueue?.reason ?? 'checks') === 'checks';

export const isRed = (pull: PullSummary): boolean => pull.checks === 'failing' || failedInQueue(pull);

/** The status text of a pull request. `actionHint` matches on these words. */
export function pullStatus(pull: PullSummary): string {
  const { state, draft, queue, decision, checks, conflicts, mergeState } = pull;
  if (state !== 'open') return state === 'merged' ? 'Merged' : 'Closed';
  if (queue === 'queued') return 'In merge queue';
  if (failedInQueue(pull)) return 'CI failing, left the merge queue';
  return [
    draft ? 'Draft' : decision ? DECISIONS[decision] : 'Open',
    CHECKS[checks],
    conflicts && 'merge conflicts',
    // Until a pull request is approved and green, a branch rule blocks it as a matter of course.
    mergeState && isApprovedAndGreen(pull) && OBSTACLES[mergeState],
    queue === 'ejected' && 'removed from the merge queue',
  ]
    .filter(Boolean)
    .join(', ');
}

export const isApprovedAndGreen = (pull: PullSummary): boolean =>
  pull.state === 'open' &&
  pull.decision === 'approved' &&
  !pull.draft &&
  !pull.conflicts &&
  !isRed(pull) &&
  pull.checks !== 'pending';

export const mergedCount = (pulls: Pick<PullSummary, 'state'>[], total = pulls.length): string =>
  `${pulls.filter(({ state }) => state === 'merged').length}/${total} PRs merged`;
