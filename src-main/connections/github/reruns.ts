import type { PlannedAction } from '../../../src-shared/contract/github';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { FreshPull } from './action-guards';
import type { GitHub } from './api/client';
import { failedRuns } from './api/jobs';

type Run = NonNullable<PlannedAction['runs']>[number];

const named = (runs: { name: string }[]) => runs.map(({ name }) => `“${name}”`).join(', ');

/** Why no run can be started again, or null. */
export function rerunRefusal({ name, details }: FreshPull): string | null {
  const { ended, going } = failedRuns(details.jobs);
  if (ended.length > 0) return null;
  return going.length > 0
    ? `${named(going)} on ${name} still has jobs running. GitHub re-runs a workflow only once they have ended.`
    : `No failed GitHub Actions job was found on ${name}. Other checks are re-run from their own pages.`;
}

export function planReruns({ pull, details }: FreshPull, subject: string): { runs: Run[]; sentence: string } {
  const { ended, going } = failedRuns(details.jobs);
  const [, owner = '', repo = ''] = new URL(pull.url).pathname.split('/');
  const leftOut = going.length > 0 ? ` Left out, because jobs are still running there: ${named(going)}.` : '';
  return {
    runs: ended.map((run) => ({ owner, repo, ...run })),
    sentence: `Re-run the failed jobs of ${named(ended)} on ${subject}.${leftOut}`,
  };
}

/** Tries every run. If any is refused, the error says what became of each. */
export async function rerunEach(client: GitHub, runs: Run[]): Promise<void> {
  const started: Run[] = [];
  const failures: string[] = [];
  for (const run of runs) {
    await client.rerun(run).then(
      () => started.push(run),
      (error: unknown) => failures.push(`${named([run])}: ${messageOf(error)}`),
    );
  }
  if (failures.length === 0) return;
  const successes = started.length > 0 ? [`Running again: ${named(started)}.`] : [];
  throw new AppError('failed', [...successes, ...failures].join(' '));
}
