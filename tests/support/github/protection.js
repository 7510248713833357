import { checksOf, isGreen, newestChecks } from './checks.js';

/** `mergeStateStatus`, by the descriptions of its values in GitHub's schema. */
export function mergeStateOf(pull) {
  if (pull.state !== 'open') return 'UNKNOWN';
  if (pull.mergeState) return pull.mergeState;
  if (pull.mergeable !== 'MERGEABLE') return pull.mergeable === 'CONFLICTING' ? 'DIRTY' : 'UNKNOWN';
  if (pull.behind) return 'BEHIND';
  const notGreen = newestChecks(checksOf(pull, 'checks')).filter((check) => !isGreen(check));
  const lacksReview = pull.decision === 'REVIEW_REQUIRED' || pull.decision === 'CHANGES_REQUESTED';
  const lacksResolution = pull.repo.requiresResolution && pull.resolved.length < pull.threads.length;
  if (lacksReview || lacksResolution || notGreen.some(({ required }) => required)) return 'BLOCKED';
  return notGreen.length > 0 ? 'UNSTABLE' : 'CLEAN';
}

export const isProtected = (pull) => ['BLOCKED', 'BEHIND'].includes(mergeStateOf(pull));
