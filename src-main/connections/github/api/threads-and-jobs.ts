// Fetches the two long lists of a pull request, which the query for items leaves out.
import { faultAt, nodeAt } from './batches';
import { refused } from './failure';
import type { ChecksOnCommit } from './jobs';
import {
  listed,
  type CheckNode,
  type CommitChecks,
  type LastPage,
  type PullLook,
  type ThreadNode,
  type ThreadsAndJobsNode,
} from './nodes';
import { CHECKS_OF_COMMIT, EARLIER_THREADS, threadsAndJobsQuery } from './queries';
import { ejection } from './signature';
import type { Transport } from './transport';

const MOST_PAGES = 10;

export interface ThreadsAndJobs {
  threads: ThreadNode[];
  head: ChecksOnCommit;
  /** The checks on the merge queue's own commit, after an ejection. */
  queue: ChecksOnCommit | null;
  hasAllJobs: boolean;
}

export interface WantedPull {
  pull: Pick<PullLook, 'id' | 'url' | 'state' | 'headRefOid' | 'mergeQueueEntry' | 'queue'>;
  /** Read past the newest 100 jobs, which takes further requests. */
  everyJob: boolean;
}

export const hasEjection = (batch: WantedPull[]): boolean => batch.some(({ pull }) => ejection(pull));

/** The entries of a last page, after those of the pages before it. */
async function withEarlier<T>(
  last: LastPage<T> | null | undefined,
  readPage: (before: string | null) => Promise<LastPage<T> | null | undefined>,
): Promise<T[]> {
  const entries = listed(last);
  for (let page = last, count = 1; page?.pageInfo.hasPreviousPage && count < MOST_PAGES; count++) {
    page = await readPage(page.pageInfo.startCursor);
    entries.unshift(...listed(page));
  }
  return entries;
}

async function readRest(
  transport: Transport,
  { pull, everyJob }: WantedPull,
  node: ThreadsAndJobsNode,
): Promise<ThreadsAndJobs> {
  const [, owner, repo] = new URL(pull.url).pathname.split('/');
  let hasAllJobs = true;

  async function checksOn({ oid, statusCheckRollup }: CommitChecks): Promise<ChecksOnCommit> {
    const checks = await withEarlier<CheckNode>(statusCheckRollup?.contexts, async (before) => {
      hasAllJobs = everyJob;
      if (!everyJob) return null;
      type Data = { repository: { object: Omit<CommitChecks, 'oid'> | null } | null };
      const answer = await transport.partial<Data>(CHECKS_OF_COMMIT, { owner, repo, oid, before });
      const fault = faultAt(answer, 'repository');
      if (fault) throw refused(fault);
      return answer.data.repository?.object?.statusCheckRollup?.contexts;
    });
    return { commit: oid, checks };
  }

  const threads = await withEarlier(node.reviewThreads, async (before) => {
    type Data = { nodes: (Pick<ThreadsAndJobsNode, 'reviewThreads'> | null)[] };
    const page = nodeAt(await transport.partial<Data>(EARLIER_THREADS, { ids: [pull.id], before }), 0);
    if (typeof page === 'string') throw refused(page);
    return page.reviewThreads;
  });
  const head = await checksOn(
    listed(node.commits)[0]?.commit ?? { oid: pull.headRefOid, statusCheckRollup: null },
  );
  const queueCommit = ejection(pull) && listed(node.removal)[0]?.beforeCommit;
  const queue = queueCommit ? await checksOn(queueCommit) : null;
  return { threads, head, queue, hasAllJobs };
}

/** Gives each pull request's lists by its node id, or the reason why GitHub would not answer for it. */
export async function readThreadsAndJobs(
  transport: Transport,
  batch: WantedPull[],
): Promise<Map<string, ThreadsAndJobs | string>> {
  const answer = await transport.partial<{ nodes: (ThreadsAndJobsNode | null)[] }>(
    threadsAndJobsQuery(hasEjection(batch)),
    {
      ids: batch.map(({ pull }) => pull.id),
    },
  );
  const read = new Map<string, ThreadsAndJobs | string>();
  for (const [row, wanted] of batch.entries()) {
    const node = nodeAt(answer, row);
    read.set(wanted.pull.id, typeof node === 'string' ? node : await readRest(transport, wanted, node));
  }
  return read;
}
