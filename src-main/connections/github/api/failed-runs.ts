import type { Account } from './account';
import { NOT_FOUND, refused } from './failure';
import { jobsThatCount } from './jobs';
import { queueFields } from './queries';
import { readThreadsAndJobs, type WantedPull } from './threads-and-jobs';
import type { Transport } from './transport';

/** A run of a GitHub Actions workflow. */
export interface Run {
  owner: string;
  repo: string;
  id: number;
  name: string;
}

export async function failedRuns(transport: Transport, account: Account, id: string): Promise<Run[]> {
  const { node: pull } = await transport.query<{ node: WantedPull['pull'] | null }>(
    `query Head($id: ID!) { node(id: $id) { ... on PullRequest { id url state headRefOid ${queueFields(account)} } } }`,
    { id },
  );
  if (!pull?.url) throw refused(NOT_FOUND);
  const read =
    (await readThreadsAndJobs(transport, account, [{ pull, everyJob: true }])).get(id) ?? NOT_FOUND;
  if (typeof read === 'string') throw refused(read);
  const [, owner = '', repo = ''] = new URL(pull.url).pathname.split('/');
  const runs = jobsThatCount(read.head, read.queue).flatMap(({ result, runId, workflow, name }) =>
    runId && result === 'failed' ? [{ owner, repo, id: runId, name: workflow ?? name }] : [],
  );
  return [...new Map(runs.map((run) => [run.id, run])).values()];
}
