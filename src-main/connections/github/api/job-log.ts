// Reads the end of a GitHub Actions job's log.
import { stripVTControlCharacters } from 'node:util';
import type { GitHubRef } from '../../../../src-shared/text/github-ref';
import { refused } from './failure';
import type { Transport } from './transport';

const MOST_LINES = 60;
const LONGEST_LINE = 300;
/** This much is kept while a log streams past, which is enough to reach back over the clean-up steps. */
const KEPT_CHARACTERS = 256_000;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z ?/;

/** The lines up to the last error. What follows that is the runner's clean-up, which explains nothing. */
function endOfLog(log: string): string {
  const lines = log
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.replace(TIMESTAMP, ''));
  const end = lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || lines.length;
  return lines
    .slice(Math.max(0, end - MOST_LINES), end)
    .map((line) => stripVTControlCharacters(line).slice(0, LONGEST_LINE))
    .join('\n');
}

/** GitHub answers with a signed address on a storage host, which needs no token and must not get it. */
export async function readLogEnd(
  transport: Transport,
  { owner, repo }: GitHubRef,
  id: number,
): Promise<string> {
  const { headers } = await transport.rest((octokit) =>
    octokit.actions.downloadJobLogsForWorkflowRun({
      owner,
      repo,
      job_id: id,
      request: { redirect: 'manual' },
    }),
  );
  if (!headers.location) throw refused('GitHub did not say where the log is.');
  return endOfLog(await transport.downloadEnd(headers.location, KEPT_CHARACTERS));
}
