import type { PullAction, PullSummary } from '../records/github';
import { needsOf, reviewersToAskAgain, type Need } from './pull-needs';

export interface PullStep {
  text: string;
  action: PullAction | null;
  /** Only waiting is left. */
  waiting: boolean;
}

const STEPS: Record<Need, [text: string, action: PullAction | null]> = {
  'fix-ci': ['Fix CI, or re-run it if it is a flake', 'rerun'],
  'address-review': ['Address the review, then ask for another', 'request-review'],
  'fix-conflicts': ['Resolve the merge conflicts', null],
  'update-branch': ['Update the branch', 'update-branch'],
  requeue: ['Add it to the merge queue again', 'enqueue'],
  merge: ['Merge it', 'merge'],
  unblock: ['See on GitHub which branch rule blocks it', null],
  'ask-review': ['Ask for a review', 'request-review'],
  'finish-draft': ['Finish the draft and mark it ready for review', 'ready'],
  'await-review': ['Wait for the reviewers', 'request-review'],
  'await-reply': ['Wait for the reviewers, or ask for another review', 'request-review'],
  'await-ci': ['Wait for CI', null],
  'await-queue': ['Wait for the merge queue', null],
};

/** What failed on the queue's commit may be a flake, so a pull request that is sound itself can go back in. */
const canRequeue = (pull: PullSummary): boolean =>
  pull.queue === 'ejected' && needsOf({ ...pull, queue: null })[0] === 'merge';

function stepWithoutRerun(pull: PullSummary): PullStep {
  if (!canRequeue(pull)) return { text: 'Fix CI', action: null, waiting: false };
  const requeue = pullStep(pull, 'requeue');
  return pull.failingJobs?.length && requeue.action
    ? { ...requeue, text: 'Fix CI, or queue it again if it is a flake' }
    : requeue;
}

/** The next step for the author of an open pull request. By default it serves the most pressing need. */
export function pullStep(pull: PullSummary, need: Need = needsOf(pull)[0]): PullStep {
  if ((need === 'merge' || need === 'requeue') && pull.stacked)
    return { text: 'Merge its stack on GitHub', action: null, waiting: false };
  if (need === 'merge' && pull.usesQueue)
    return { text: 'Add it to the merge queue', action: 'enqueue', waiting: false };
  if (need === 'fix-ci' && pull.canRerun === false) return stepWithoutRerun(pull);
  const [text, action] = STEPS[need];
  if (need === 'ask-review' && reviewersToAskAgain(pull).length > 0)
    return { text: 'Ask for another review', action, waiting: false };
  return { text, action, waiting: need.startsWith('await-') };
}

/** Everything that Tend can do for a pull request's author now, the most pressing first. */
export function offeredActions(pull: PullSummary): PullAction[] {
  if (pull.state !== 'open') return [];
  const needs = needsOf(pull);
  // GitHub calls a pull request unstable when the checks that are not green are not required.
  const canMergeAnyway =
    pull.mergeState === 'unstable' && needsOf({ ...pull, checks: 'passing' })[0] === 'merge';
  const all: Need[] = canRequeue(pull) ? ['requeue', ...needs] : [...needs];
  // Having asked for another look, the author may still merge on the approval that stands.
  const canMergeMeanwhile = needsOf({ ...pull, asked: [], reviewersAsked: 0 })[0] === 'merge';
  if (canMergeAnyway || canMergeMeanwhile) all.push('merge');
  return [...new Set(all.flatMap((need) => pullStep(pull, need).action ?? []))];
}
