import type { Account } from './account';
import { ejection } from './facts';
import { NOT_FOUND, refused } from './failure';
import { listed, type List, type PullLook } from './nodes';
import { queueFields } from './queries';
import type { Transport } from './transport';

/** A run of a GitHub Actions workflow. */
export interface Run {
  owner: string;
  repo: string;
  id: number;
  name: string;
}

/** A commit status from another service has none of these fields. */
interface Check {
  name?: string;
  conclusion?: string | null;
  startedAt?: string | null;
  checkSuite?: {
    workflowRun: { databaseId: number | null; event: string; workflow: { name: string } } | null;
  };
}

type Contexts = List<Check> & { pageInfo: { hasNextPage: boolean; endCursor: string | null } };

interface Head extends Pick<PullLook, 'state' | 'headRefOid' | 'mergeQueueEntry' | 'queue'> {
  repository: { name: string; owner: { login: string } };
}

const FAILED = new Set(['FAILURE', 'TIMED_OUT', 'ACTION_REQUIRED', 'CANCELLED', 'STARTUP_FAILURE']);

const CHECKS = `query Checks($owner: String!, $repo: String!, $oid: GitObjectID!, $after: String) {
  repository(owner: $owner, name: $repo) { object(oid: $oid) { ... on Commit {
    statusCheckRollup { contexts(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { ... on CheckRun {
        name conclusion startedAt checkSuite { workflowRun { databaseId event workflow { name } } }
      } }
    } }
  } } }
}`;

async function readChecks(transport: Transport, commit: { owner: string; repo: string; oid: string }) {
  const checks: Check[] = [];
  let after: string | null = null;
  do {
    const data: { repository: { object: { statusCheckRollup: { contexts: Contexts } | null } | null } } =
      await transport.query(CHECKS, { ...commit, after });
    const contexts = data.repository.object?.statusCheckRollup?.contexts;
    checks.push(...listed(contexts));
    after = contexts?.pageInfo.hasNextPage ? contexts.pageInfo.endCursor : null;
  } while (after);
  return checks;
}

export async function failedRuns(transport: Transport, account: Account, id: string): Promise<Run[]> {
  const { node } = await transport.query<{ node: Head | null }>(
    `query Head($id: ID!) { node(id: $id) { ... on PullRequest {
      state headRefOid repository { name owner { login } } ${queueFields(account)}
    } } }`,
    { id },
  );
  if (!node?.repository) throw refused(NOT_FOUND);
  const place = { owner: node.repository.owner.login, repo: node.repository.name };
  // After an ejection the head stays green: what failed is the queue's own commit.
  const oid = ejection(node)?.beforeCommit?.oid ?? node.headRefOid;
  // A check that has not started yet is newer than any that has.
  const started = (check: Check) => check.startedAt ?? (check.conclusion ? '' : '9999');
  const checks = await readChecks(transport, { ...place, oid });
  const newest = new Map<string, { failed: boolean; run: Run }>();
  for (const check of checks.toSorted((a, b) => started(a).localeCompare(started(b)))) {
    const run = check.checkSuite?.workflowRun;
    if (!run?.databaseId) continue;
    newest.set(JSON.stringify([check.name, run.workflow.name, run.event]), {
      failed: FAILED.has(check.conclusion ?? ''),
      run: { ...place, id: run.databaseId, name: run.workflow.name },
    });
  }
  const failed = [...newest.values()].filter((check) => check.failed);
  return [...new Map(failed.map(({ run }) => [run.id, run])).values()];
}
