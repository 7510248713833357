import { Check, CircleDashed, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PullSummary } from '../../../src-shared/records/github';
import type { Job, PullDetails, Reviewer, Thread } from '../../../src-shared/records/github-details';
import { plural } from '../../../src-shared/text';
import { useNow } from '../../api/queries';
import { ago } from '../../../src-shared/time/ago';
import { Initials } from '../../ui/controls/initials';
import { Link } from '../../ui/controls/link';
import { sizeOf } from '../github/pull-facts';
import { Section } from './parts';

interface Props {
  pull: PullSummary;
  /** This is missing until the pull request has been fetched in full. */
  details: PullDetails | undefined;
}

/** Who wrote it, where it goes, how large it is and where it stands in a stack. */
export function PullOutline({ pull, details }: Props) {
  const files = details?.changedFiles ?? pull.changedFiles;
  const parts = [
    !pull.mine && pull.author && (
      <>
        <Initials name={pull.author} />
        {pull.author}
      </>
    ),
    details && `${details.branch} → ${details.base}`,
    sizeOf(details ?? pull),
    files !== undefined && plural(files, 'file'),
    details?.stack && (
      <span className="unbroken">
        {details.stack.position} of {details.stack.size} in a stack
      </span>
    ),
  ].filter(Boolean);
  if (parts.length === 0) return null;
  return (
    <p className="pull-outline selectable">
      {parts.map((part, at) => (
        <span key={at}>{part}</span>
      ))}
    </p>
  );
}

const MARKS = {
  failed: <X className="bad" role="img" aria-label="Failed" />,
  running: <CircleDashed className="muted" role="img" aria-label="Running" />,
  passed: <Check className="good" />,
};

function Line({ mark, aside, children }: { mark: ReactNode; aside?: ReactNode; children: ReactNode }) {
  return (
    <div className="pull-line">
      {mark}
      <span className="grow selectable">{children}</span>
      {aside && <span className="pull-aside">{aside}</span>}
    </div>
  );
}

/** What the summary knows, for as long as the jobs themselves have not been read. */
function OverallChecks({ pull: { checks, failingJobs = [] } }: { pull: PullSummary }) {
  if (failingJobs.length > 0 || checks === 'failing')
    return <Line mark={MARKS.failed}>{failingJobs.join(', ') || 'A check is failing'}</Line>;
  if (checks === 'passing') return <Line mark={MARKS.passed}>All passed</Line>;
  if (checks === 'pending') return <Line mark={MARKS.running}>Still running</Line>;
  return <p className="muted">{checks === 'none' ? 'It has no checks.' : 'Your token cannot read them.'}</p>;
}

/** Jobs that failed or still run are named, and the others are counted. */
function Jobs({ jobs }: { jobs: Job[] }) {
  const having = (result: Job['result']) => jobs.filter((job) => job.result === result);
  const counts = (['passed', 'skipped'] as const)
    .filter((result) => having(result).length > 0)
    .map((result) => `${having(result).length} ${result}`);
  return (
    <>
      {(['failed', 'running'] as const).flatMap((result) =>
        having(result).map(({ name, url }, at) => (
          <Line
            key={`${result} ${at}`}
            mark={MARKS[result]}
            aside={
              url && (
                <Link url={url}>
                  Log<span className="unseen"> of {name}</span> ↗
                </Link>
              )
            }
          >
            {name}
          </Line>
        )),
      )}
      {counts.length > 0 && <Line mark={MARKS.passed}>{counts.join(', ')}</Line>}
    </>
  );
}

function ReviewerState({ reviewer: { state, at } }: { reviewer: Reviewer }) {
  const now = useNow();
  if (state === 'approved') return <span className="good">Approved</span>;
  if (state === 'changes-requested') return <span className="bad">Changes requested</span>;
  return `${state === 'requested' ? 'Asked' : 'Commented'}${at ? ` ${ago(at, now)}` : ''}`;
}

function OpenThread({ thread: { by, path, text, url, replies } }: { thread: Thread }) {
  return (
    <div className="pull-thread">
      <p className="pull-aside">
        <Link url={url}>
          {[by, path, replies > 0 && plural(replies, 'reply', 'replies')].filter(Boolean).join(' · ')} ↗
        </Link>
      </p>
      <blockquote className="quoted" dir="auto">
        {text}
      </blockquote>
    </div>
  );
}

/** A pull request's checks, reviewers and unresolved threads. */
export function PullSections({ pull, details }: Props) {
  return (
    <>
      <Section title="Checks">
        {details?.jobs.length ? <Jobs jobs={details.jobs} /> : <OverallChecks pull={pull} />}
      </Section>
      {details && details.reviewers.length > 0 && (
        <Section title="Reviewers">
          {details.reviewers.map((reviewer) => (
            <Line
              key={reviewer.name}
              mark={<Initials name={reviewer.name} />}
              aside={<ReviewerState reviewer={reviewer} />}
            >
              {reviewer.name}
            </Line>
          ))}
        </Section>
      )}
      {details && details.threads.length > 0 && (
        <Section title="Unresolved">
          {details.threads.map((thread, at) => (
            <OpenThread key={at} thread={thread} />
          ))}
        </Section>
      )}
    </>
  );
}
