import type { GitHubStatus } from '../../../src-shared/contract/github';
import type { Moment } from '../../../src-shared/time/moment';
import { useNow, useRead } from '../../api/queries';
import { ago } from '../../../src-shared/time/ago';
import { Problem, Warning } from '../../ui/controls/states';

export function freshness({ busy, checkedAt, problem }: GitHubStatus, now: Moment): string {
  if (busy) return 'Checking GitHub…';
  if (problem) return checkedAt ? `GitHub failed; data from ${ago(checkedAt, now)}` : 'GitHub failed';
  return checkedAt ? `GitHub checked ${ago(checkedAt, now)}` : 'GitHub not checked yet';
}

/** Null while GitHub is not connected. */
export function useGitHub(): GitHubStatus | null {
  const status = useRead('github.status', {}).data;
  return status?.account ? status : null;
}

export const warningsOf = ({ warnings }: GitHubStatus): string =>
  Object.values(warnings).filter(Boolean).join(' ');

export function GitHubProblem() {
  const now = useNow();
  const status = useGitHub();
  if (!status) return null;
  const { problem, checkedAt } = status;
  if (!problem) return <Warning>{warningsOf(status)}</Warning>;
  return (
    <Problem>
      {problem} {checkedAt && `What Tend shows from GitHub is from ${ago(checkedAt, now)}.`}
    </Problem>
  );
}
