// Describes one pull request, whether it is tracked itself or linked to an issue.
import type { Checks, PullSummary, QueueExit, Snapshot } from '../../../../src-shared/records/github';
import type { PullDetails, Thread } from '../../../../src-shared/records/github-details';
import { conversationOn, sentIn } from './conversation';
import { excerpt } from './excerpts';
import { exchangesOn } from './exchanges';
import { extendHistory, failedRuns, jobsThatCount } from './jobs';
import {
  instant,
  isBot,
  latest,
  listed,
  loginOf,
  type PullNode,
  type QueueEvent,
  type ThreadNode,
} from './nodes';
import { pushedAt } from './pushes';
import { decisionOn, opinionsOn, requestsOn, reviewersOf } from './reviews';
import { ejection, isEjected, rollup } from './signature';
import type { ThreadsAndJobs } from './threads-and-jobs';

const MOST_FAILING_JOBS = 20;

export const summariesIn = ({ facts }: Snapshot): PullSummary[] =>
  facts.kind === 'pull' ? [facts] : facts.pulls;

/** What the last refresh knew of this pull request. Its address changes when its repository is renamed. */
export function earlierView(pull: PullNode, known: Snapshot | null) {
  const url = known?.nodeId === pull.id ? known.facts.url : pull.url;
  return {
    summary: known ? summariesIn(known).find((each) => each.url === url) : undefined,
    details: known?.details?.find((each) => each.url === url),
  };
}

export function checksOf(pull: PullNode): Checks {
  const state = rollup(pull);
  if (!state) return pull.checksForbidden ? 'unavailable' : 'none';
  if (state === 'SUCCESS') return 'passing';
  return state === 'FAILURE' || state === 'ERROR' ? 'failing' : 'pending';
}

/** GitHub's reason is free text, such as `failed_checks`, `CI_TIMEOUT`, `merge_conflict` or `manual`. */
function exitReason(text: string): QueueExit['reason'] {
  const words = text.toLowerCase().replaceAll('_', ' ');
  if (words.includes('conflict')) return 'conflicts';
  if (words.includes('manual')) return 'manual';
  return /check|\bci\b|timed? ?out/.test(words) ? 'checks' : 'other';
}

function queueExit({ reason, createdAt, actor }: QueueEvent): QueueExit {
  return {
    reason: exitReason(reason ?? ''),
    at: instant(createdAt),
    by: isBot(actor) ? null : (actor?.login ?? null),
  };
}

const lastEventAt = (pull: PullNode, type: string) =>
  listed(pull.events).findLast(({ __typename }) => __typename === type)?.createdAt;

const lastRemovalAt = (pull: PullNode) =>
  listed(pull.events).findLast(
    ({ __typename, removed }) => __typename === 'ReviewRequestRemovedEvent' && removed?.__typename !== 'Bot',
  )?.createdAt;

function unresolved(thread: ThreadNode): Thread[] {
  const [first] = sentIn(thread);
  if (thread.isResolved || !first) return [];
  const { author, publishedAt, body, url } = first;
  const replies = thread.comments.totalCount - 1;
  return [
    { by: loginOf(author), at: instant(publishedAt), path: thread.path, text: excerpt(body), url, replies },
  ];
}

/** `lists` is undefined when nothing called for fetching the threads and jobs. */
export function describePull(
  pull: PullNode,
  lists: ThreadsAndJobs | undefined,
  me: string,
  known: Snapshot | null,
): { summary: PullSummary; details: PullDetails } {
  const { url, additions, deletions, changedFiles, stack, stackEntry } = pull;
  const before = earlierView(pull, known);
  const state = pull.state === 'MERGED' ? 'merged' : pull.state === 'CLOSED' ? 'closed' : 'open';
  const exit = isEjected(pull, known) ? ejection(pull) : null;
  const leftQueue = exit && queueExit(exit);
  const checks = checksOf(pull);
  const queueChecks = leftQueue?.reason === 'checks' ? (lists?.queue ?? null) : null;
  const jobs = lists ? jobsThatCount(lists.head, queueChecks) : [];
  const failed = jobs.filter(({ result }) => result === 'failed');
  const threads = lists?.threads ?? [];
  const sameHead = before.summary?.headOid === pull.headRefOid;
  return {
    summary: {
      url,
      title: pull.title,
      state,
      draft: pull.isDraft,
      mine: pull.viewerDidAuthor,
      headOid: pull.headRefOid,
      conflicts: before.summary?.conflicts ?? false,
      checks,
      decision: decisionOn(pull),
      reviewersAsked: pull.requestCount?.totalCount ?? 0,
      queue: state === 'open' && pull.mergeQueueEntry ? 'queued' : exit ? 'ejected' : null,
      usesQueue: pull.isMergeQueueEnabled ?? false,
      author: pull.author?.login ?? null,
      authorIsBot: isBot(pull.author),
      additions,
      deletions,
      changedFiles,
      readyAt: latest([pull.createdAt, lastEventAt(pull, 'ReadyForReviewEvent')]),
      requestRemovedAt: latest([lastRemovalAt(pull)]),
      pushedAt: pushedAt(pull, before.summary),
      mergeState: (sameHead && before.summary?.mergeState) || 'unknown',
      stacked: Boolean(stack ?? stackEntry),
      failingJobs: [...new Set(failed.map(({ name }) => name))].slice(0, MOST_FAILING_JOBS),
      // Among more jobs than were read, the failed one may be yet to find.
      canRerun: failedRuns(jobs).ended.length > 0 || (lists?.hasAllJobs === false && failed.length === 0),
      failedAt: latest(failed.map(({ at }) => at)),
      leftQueue,
      opinions: opinionsOn(pull),
      asked: requestsOn(pull),
      exchanges: exchangesOn(pull, threads).filter(({ reviewer }) => pull.viewerDidAuthor || reviewer === me),
      ...conversationOn(pull, threads, me),
    },
    details: {
      url,
      branch: pull.headRefName,
      base: pull.baseRefName,
      additions,
      deletions,
      changedFiles,
      jobs,
      hasAllJobs: lists?.hasAllJobs ?? (state !== 'open' || checks === 'none' || checks === 'unavailable'),
      jobHistory: extendHistory(
        before.details?.jobHistory ?? [],
        [lists?.head ?? [], lists?.queue ?? []].flat(),
      ),
      reviewers: reviewersOf(pull),
      threads: threads.flatMap(unresolved),
      stack: stack && stackEntry ? { position: stackEntry.position, size: stack.size } : null,
    },
  };
}
