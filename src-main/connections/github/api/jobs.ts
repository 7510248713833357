// Turns the checks on a commit into jobs.
import type { Job, PullDetails } from '../../../../src-shared/records/github-details';
import { instant, type CheckNode } from './nodes';

const LONGEST_HISTORY = 500;
const ORDER: Job['result'][] = ['failed', 'running', 'passed', 'skipped'];
const RESULTS: Record<string, Job['result']> = {
  SUCCESS: 'passed',
  NEUTRAL: 'skipped',
  SKIPPED: 'skipped',
  FAILURE: 'failed',
  ERROR: 'failed',
  TIMED_OUT: 'failed',
  ACTION_REQUIRED: 'failed',
  CANCELLED: 'failed',
  STARTUP_FAILURE: 'failed',
};
const UNFINISHED = ['CANCELLED', 'ACTION_REQUIRED'];

export interface ChecksOnCommit {
  commit: string;
  checks: CheckNode[];
}

/** Any service can set a check's link, so only a web address is kept. */
const webAddress = (url: string | null) => (url && /^https?:\/\//i.test(url) ? url : null);

function toJob(check: CheckNode, commit: string): Job {
  if (check.__typename === 'StatusContext') {
    const { context: name, state, targetUrl, createdAt } = check;
    const result = RESULTS[state] ?? 'running';
    return {
      name,
      workflow: null,
      result,
      url: webAddress(targetUrl),
      runId: null,
      commit,
      at: instant(createdAt),
    };
  }
  const run = check.checkSuite?.workflowRun;
  return {
    name: check.name,
    workflow: run?.workflow.name ?? null,
    result: RESULTS[check.conclusion ?? ''] ?? 'running',
    url: webAddress(check.detailsUrl),
    runId: run?.databaseId ?? null,
    ...(run && { event: run.event }),
    ...(UNFINISHED.includes(check.conclusion ?? '') && { unfinished: true }),
    commit,
    at: instant(check.completedAt ?? check.startedAt),
  };
}

const startOf = (check: CheckNode) =>
  (check.__typename === 'StatusContext' ? check.createdAt : check.startedAt) ?? '';

/** A check that has not started yet is newer than any that has. */
const isQueued = (check: CheckNode) =>
  check.__typename !== 'StatusContext' && !check.startedAt && !check.conclusion;

function identityOf(check: CheckNode): string {
  if (check.__typename === 'StatusContext') return check.context;
  const run = check.checkSuite?.workflowRun;
  return JSON.stringify([check.name, run?.workflow.name, run?.event]);
}

/** GitHub keeps superseded runs in its list, so only the newest of each name, workflow and event counts. */
function currentJobs({ commit, checks }: ChecksOnCommit): Job[] {
  const oldestFirst = checks.toSorted(
    (a, b) => Number(isQueued(a)) - Number(isQueued(b)) || startOf(a).localeCompare(startOf(b)),
  );
  return [...new Map(oldestFirst.map((check) => [identityOf(check), check])).values()]
    .map((check) => toJob(check, commit))
    .sort((a, b) => ORDER.indexOf(a.result) - ORDER.indexOf(b.result));
}

/** After an ejection the head usually stays green, and what failed is the queue's own commit. */
export function jobsThatCount(head: ChecksOnCommit, queue: ChecksOnCommit | null): Job[] {
  const inQueue = queue ? currentJobs(queue) : [];
  return inQueue.some(({ result }) => result === 'failed') ? inQueue : currentJobs(head);
}

/** The GitHub Actions runs with a failed job. GitHub starts one again only when all its jobs have ended. */
export function failedRuns(jobs: Job[]): Record<'ended' | 'going', { id: number; name: string }[]> {
  const names = new Map(
    jobs.flatMap(({ result, runId, workflow, name }) =>
      runId && result === 'failed' ? [[runId, workflow ?? name] as const] : [],
    ),
  );
  const runs = [...names].map(([id, name]) => ({ id, name }));
  const isGoing = ({ id }: { id: number }) =>
    jobs.some(({ runId, result }) => runId === id && result === 'running');
  return { ended: runs.filter((run) => !isGoing(run)), going: runs.filter(isGoing) };
}

/** While one job keeps a pull request red, the end of another changes nothing that a cheap look can see. */
export const isRedAndRunning = ({ jobs }: PullDetails): boolean =>
  jobs.some(({ result }) => result === 'failed') &&
  jobs.some(({ result, runId }) => result === 'running' && runId !== null);

/** A re-run replaces its failed attempt on GitHub, so the attempts that were seen earlier are kept. */
export function extendHistory(history: Job[], seen: ChecksOnCommit[]): Job[] {
  const ended = seen
    .flatMap(({ commit, checks }) => checks.map((check) => toJob(check, commit)))
    .filter(({ result }) => result === 'passed' || result === 'failed');
  const keyOf = ({ commit, workflow, name, runId, url, result }: Job) =>
    JSON.stringify([commit, workflow, name, runId, url, result]);
  return [...new Map([...history, ...ended].map((job) => [keyOf(job), job])).values()]
    .sort((a, b) => (a.at ?? '').localeCompare(b.at ?? ''))
    .slice(-LONGEST_HISTORY);
}
