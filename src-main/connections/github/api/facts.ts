// Turns what GitHub answered about an item into the snapshot that Tend stores.
import type { IssueFacts, PullFacts, PullSummary, Snapshot } from '../../../../src-shared/records/github';
import { shorten } from '../../../../src-shared/text';
import { mentionOnIssue } from './conversation';
import { instant, listed, type IssueNode, type Item, type PullNode } from './nodes';
import { checksOf, describePull, earlierView } from './pull-summary';
import { lastRequestTo, myReviews, requestsOn, teamRequestsOn } from './reviews';
import { detailSignature, isEjected, signatureOf } from './signature';
import type { ThreadsAndJobs } from './threads-and-jobs';

const LONGEST_BODY = 20_000;
const REASONS: Record<string, IssueFacts['stateReason']> = {
  COMPLETED: 'completed',
  NOT_PLANNED: 'not-planned',
  DUPLICATE: 'duplicate',
  REOPENED: 'reopened',
};

/** Jobs that failed last time are read again, so that the history shows whether they went on to pass. */
export function failedBefore(pull: PullNode, known: Snapshot | null): boolean {
  const history = earlierView(pull, known).details?.jobHistory ?? [];
  return history.some(({ commit, result }) => commit === pull.headRefOid && result === 'failed');
}

export function needsThreadsOrJobs(pull: PullNode, known: Snapshot | null): boolean {
  const hasThreads = (pull.threadStates?.totalCount ?? 0) > 0;
  return hasThreads || failedBefore(pull, known) || checksOf(pull) === 'failing' || isEjected(pull, known);
}

function pullFacts(pull: PullNode, summary: PullSummary, me: string): PullFacts {
  const people = requestsOn(pull).flatMap(({ name, kind }) => (kind === 'user' ? [name] : []));
  return {
    kind: 'pull',
    ...summary,
    author: summary.author ?? null,
    closedAt: pull.state === 'OPEN' ? null : instant(pull.mergedAt ?? pull.closedAt),
    ...myReviews(pull),
    reviewers: people,
    requested: requestsOn(pull).some(({ name }) => name === me),
    requestedAt: instant(lastRequestTo(me, pull)?.createdAt),
    teamRequests: teamRequestsOn(pull),
    activity: '',
  };
}

function issueFacts(issue: IssueNode, pulls: PullSummary[], me: string): IssueFacts {
  const closed = issue.issueState === 'CLOSED';
  return {
    kind: 'issue',
    url: issue.url,
    title: issue.title,
    state: closed ? 'closed' : 'open',
    stateReason: REASONS[issue.stateReason ?? ''] ?? null,
    closedAt: closed ? instant(issue.closedAt) : null,
    reopenedAt: instant(listed(issue.reopened)[0]?.createdAt),
    pulls,
    mention: mentionOnIssue(issue, me),
    activity: '',
  };
}

/** `lists` holds threads and jobs by node id. Mergeability and `activity` are final only after `settle`. */
export function toSnapshot(
  item: Item,
  lists: Map<string, ThreadsAndJobs>,
  me: string,
  known: Snapshot | null,
): Snapshot {
  const describe = (pull: PullNode) => describePull(pull, lists.get(pull.id), me, known);
  const identity = {
    nodeId: item.id,
    signature: signatureOf(item, me, known),
    detailSignature: detailSignature(item),
  };
  if (item.__typename === 'PullRequest') {
    const { summary, details } = describe(item);
    const facts = pullFacts(item, summary, me);
    return { ...identity, facts, details: [details] };
  }
  const pulls = listed(item.linked).map(describe);
  return {
    ...identity,
    facts: issueFacts(
      item,
      pulls.map(({ summary }) => summary),
      me,
    ),
    details: pulls.map(({ details }) => details),
    body: shorten(item.body ?? '', LONGEST_BODY),
  };
}
