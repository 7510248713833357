// What an open pull request needs from its author. Moves and next steps both follow from this.
import type { Exchange, Opinion, PullSummary } from '../records/github';
import type { MoveKind } from '../records/move';
import { isLater } from '../time/day';
import { isRed } from './pulls';

/** Questions and reviews are left out, because they do not follow from the state of one's own pull request. */
export type Need =
  | Exclude<MoveKind, `${string}agent${string}` | 'reply' | 'chase' | 'review' | 'await-author'>
  | 'finish-draft';

/** The people and teams who are asked to review it now. */
export const peopleAsked = ({ asked = [] }: PullSummary) => asked.filter(({ kind }) => kind !== 'bot');

const isSomeoneAsked = (pull: PullSummary): boolean =>
  pull.asked?.length ? peopleAsked(pull).length > 0 : pull.reviewersAsked > 0;

export const opinionsOfPeople = ({ opinions = [] }: PullSummary, verdict: Opinion['verdict']): Opinion[] =>
  opinions.filter((opinion) => !opinion.bot && opinion.verdict === verdict);

const isAsked = (pull: PullSummary, login: string) => peopleAsked(pull).some(({ name }) => name === login);

/** The change requests after which the author has neither pushed nor asked that reviewer again. */
export const openChangeRequests = (pull: PullSummary): Opinion[] =>
  opinionsOfPeople(pull, 'changes-requested').filter(
    ({ by, at }) => !isLater(pull.pushedAt, at) && !isAsked(pull, by),
  );

/** GitHub drops a request once its reviewer writes, but one who got an answer still has to look again. */
export const answeredReviewers = (pull: PullSummary): Exchange[] =>
  (pull.exchanges ?? []).filter(
    ({ verdict, answer, at }) => verdict === 'commented' && answer && !isLater(pull.pushedAt, at),
  );

/** Those who have reviewed it without approving, and who will not come back to it unless they are asked. */
export function reviewersToAskAgain(pull: PullSummary): string[] {
  const answered = answeredReviewers(pull);
  const waiting = (pull.exchanges ?? []).filter(
    (one) => one.verdict !== 'approved' && !answered.includes(one),
  );
  const names = [
    ...opinionsOfPeople(pull, 'changes-requested').map(({ by }) => by),
    ...waiting.map(({ reviewer }) => reviewer),
  ];
  return [...new Set(names)].filter((name) => !isAsked(pull, name));
}

function needsChanges(pull: PullSummary): boolean {
  if (pull.decision !== 'changes-requested') return false;
  // When GitHub has not said who wants the changes, a new request for review is the only sign of an answer.
  return pull.opinions?.length ? openChangeRequests(pull).length > 0 : pull.reviewersAsked === 0;
}

/** What a pull request needs when nothing is wrong with it. */
function needOfSoundPull(pull: PullSummary): Need {
  const blocked = pull.mergeState === 'blocked';
  if (pull.queue === 'ejected') return blocked ? 'unblock' : 'requeue';
  const isAskedAgain = peopleAsked(pull).some(({ again }) => again);
  if (pull.decision === 'approved' && !isAskedAgain) {
    if (pull.checks === 'pending') return 'await-ci';
    if (!blocked) return 'merge';
    if (!isSomeoneAsked(pull)) return 'unblock';
  }
  if (reviewersToAskAgain(pull).length > 0) return 'ask-review';
  if (isSomeoneAsked(pull)) return 'await-review';
  if (answeredReviewers(pull).length > 0) return 'await-reply';
  return pull.checks === 'pending' ? 'await-ci' : 'ask-review';
}

/** Everything that an open pull request needs, the most pressing first. */
export function needsOf(pull: PullSummary): [Need, ...Need[]] {
  if (pull.queue === 'queued') return ['await-queue'];
  if (pull.draft) return ['finish-draft'];
  const faults: Need[] = [];
  if (isRed(pull)) faults.push('fix-ci');
  if (needsChanges(pull)) faults.push('address-review');
  if (pull.conflicts) faults.push('fix-conflicts');
  else if (pull.mergeState === 'behind') faults.push('update-branch');
  const [first = needOfSoundPull(pull), ...others] = faults;
  return [first, ...others];
}
