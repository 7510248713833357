// Decides, from facts fetched a moment ago, whether an action on a pull request may go ahead.
import type { PullAction, PullSummary } from '../../../src-shared/records/github';
import type { PullDetails } from '../../../src-shared/records/github-details';
import { plural } from '../../../src-shared/text';
import { isRed, pullStatus } from '../../../src-shared/rules/pulls';

export interface FreshPull {
  /** Such as `acme/api#12`. */
  name: string;
  pull: PullSummary;
  details: PullDetails;
}

/** `unstable` is GitHub's word that the checks which are not green are not required. */
const checksAllowMerge = ({ checks, mergeState }: PullSummary) =>
  mergeState === 'unstable' || (checks !== 'failing' && checks !== 'pending');

const couldMerge = (pull: PullSummary) =>
  !pull.draft && !pull.conflicts && pull.queue !== 'queued' && checksAllowMerge(pull);

/** A pull request that needs no approval can have been in the queue without one. */
const wasFitToQueue = ({ queue, decision }: PullSummary) => queue === 'ejected' && decision === null;

const APPLIES: Record<PullAction, (pull: PullSummary) => boolean> = {
  ready: ({ draft }) => draft,
  'request-review': ({ draft }) => !draft,
  rerun: isRed,
  'update-branch': ({ mergeState, conflicts, queue }) =>
    mergeState === 'behind' && !conflicts && queue !== 'queued',
  enqueue: (pull) =>
    pull.usesQueue && couldMerge(pull) && (pull.decision === 'approved' || wasFitToQueue(pull)),
  merge: (pull) => !pull.usesQueue && couldMerge(pull) && pull.decision === 'approved',
};

const failingChecks = ({ failingJobs = [] }: PullSummary) =>
  failingJobs.length > 0 ? `checks have failed (${failingJobs.join(', ')})` : 'checks have failed';

/** GitHub does not say which rule blocks a merge, so this lists what a rule could object to. */
function likelyBlocks({ pull, details }: FreshPull): string {
  const causes = [
    pull.decision === null && 'it lacks an approval',
    pull.decision === 'changes-requested' && 'changes are requested',
    pull.checks === 'failing' && failingChecks(pull),
    pull.checks === 'pending' && 'checks are still running',
    details.threads.length > 0 && `it has ${plural(details.threads.length, 'unresolved thread')}`,
  ].filter(Boolean);
  return causes.join(', and ') || 'a rule is not met, and its page on GitHub says which';
}

/** GitHub lets an admin's merge through branch protection, so Tend has to refuse it itself. */
function protectionRefusal(fresh: FreshPull): string | null {
  const { name, pull, details } = fresh;
  if (pull.mergeState === 'blocked')
    return `${name} is blocked by branch protection: ${likelyBlocks(fresh)}.`;
  if (pull.mergeState === 'behind') return `${name} is behind ${details.base}. Update the branch first.`;
  if (pull.mergeState === 'dirty') return `${name} has merge conflicts with ${details.base}.`;
  if (pull.mergeState === 'clean' || pull.mergeState === 'unstable' || !APPLIES.merge(pull)) return null;
  return `GitHub has not yet worked out whether ${name} may be merged. Try again in a moment.`;
}

/** Why the action must not go ahead, or null. The merge queue applies branch protection to admins too. */
export function refusalOf(kind: PullAction, fresh: FreshPull): string | null {
  const { name, pull } = fresh;
  const movedOn = `${name} has moved on: ${pullStatus(pull)}.`;
  if (pull.state !== 'open') return movedOn;
  if ((kind === 'merge' || kind === 'enqueue') && pull.stacked)
    return `${name} is part of a stack, where merging one pull request can merge others. Merge it on GitHub.`;
  const refusal = kind === 'merge' && !pull.draft && !pull.usesQueue ? protectionRefusal(fresh) : null;
  return refusal ?? (APPLIES[kind](pull) ? null : movedOn);
}

/** What the user must have read before merging or enqueuing a pull request that is not known to be green. */
export function mergeWarning(kind: PullAction, pull: PullSummary): string | null {
  if (kind !== 'merge' && kind !== 'enqueue') return null;
  if (pull.mergeState !== 'unstable')
    return pull.checks === 'unavailable' ? 'Your token cannot read its checks.' : null;
  const state = pull.checks === 'failing' ? failingChecks(pull) : 'checks are not passing';
  return `Some ${state}, although GitHub does not require them.`;
}
