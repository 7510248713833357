import type { PullSummary } from '../../../src-shared/records/github';
import { listNames } from '../../../src-shared/rules/move-events';
import type { ItemView } from '../../../src-shared/rules/views';
import './github.css';

/** The pull request that a PR or Review todo is about. Issues and workstreams only contain theirs. */
export const ownPull = ({ type, observed }: ItemView): PullSummary | undefined =>
  type === 'PR' || type === 'Review' ? observed?.pulls[0] : undefined;

/** The pull request on which someone has to act. */
export const pullOfMove = ({ moveDetail, observed }: ItemView): PullSummary | undefined =>
  observed?.pulls.find(({ url }) => url === moveDetail?.url);

/** The lines that a pull request adds and removes. Null if an older version of Tend stored it without them. */
export function sizeOf({ additions, deletions }: Pick<PullSummary, 'additions' | 'deletions'>) {
  if (additions === undefined || deletions === undefined) return null;
  return `+${additions.toLocaleString()} −${deletions.toLocaleString()}`;
}

/** Words about a pull request, with the names of its failing jobs in red. */
export function WithFailingJobs({ text, pull }: { text: string; pull: PullSummary | undefined }) {
  const jobs = listNames(pull?.failingJobs ?? []);
  const at = jobs ? text.lastIndexOf(`${jobs} failed`) : -1;
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <span className="bad">{jobs}</span>
      {text.slice(at + jobs.length)}
    </>
  );
}
