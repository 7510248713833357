import type { ReactNode } from 'react';
import type { ItemView } from '../../../src-shared/rules/views';
import { useNow } from '../../api/queries';
import { Problem } from '../../ui/controls/states';
import { freshness, useGitHub } from '../github/freshness';
import { ownPull } from '../github/pull-facts';
import { refreshGitHub } from '../github/refresh';
import { AgentCard } from '../work/agent-card';
import { IssueBody } from './issue-body';
import { NextStepCard } from './next-step';
import { Progress } from './progress';
import { PullOutline, PullSections } from './pull-details';
import './pull.css';
import { Pulls } from './pulls';
import { useGitHubDetails, type DetailsQuery } from './use-github-details';
import { WaitCard } from './wait-card';
import { Plan } from './work';

/** How old the facts are, and why they could not be renewed. A failure of GitHub as a whole has its own banner. */
function Freshness({ id, query: { loading, problem, retry } }: { id: string; query: DetailsQuery }) {
  const github = useGitHub();
  const now = useNow();
  const check = () => refreshGitHub([id]).then(retry);
  return (
    <div className="detail-freshness">
      {github ? (
        <p>
          {loading ? 'Loading the details…' : freshness(github, now)} ·{' '}
          <button onClick={() => void check()}>Check now</button>
        </p>
      ) : (
        <p>Connect GitHub to keep this up to date.</p>
      )}
      <Problem>{github?.failures[id] ?? (!github?.problem && problem)}</Problem>
    </div>
  );
}

interface Props {
  item: ItemView;
  /** The item's fields, which stand under its card. */
  children: ReactNode;
}

function LinkedLead({ item, children }: Props) {
  const query = useGitHubDetails(item);
  const { pulls = [], issue, flakes } = query.details ?? {};
  const pull = ownPull(item);
  const details = pulls.find(({ url }) => url === pull?.url);
  return (
    <>
      {pull && <PullOutline pull={pull} details={details} />}
      <NextStepCard item={item} flakes={flakes} />
      {(item.ref !== null || item.observed) && <Freshness id={item.id} query={query} />}
      {children}
      <Progress item={item} />
      {pull && <PullSections pull={pull} details={details} />}
      {item.type === 'Workstream' && <Plan item={item} />}
      {issue && <IssueBody body={issue.body} />}
      {item.type === 'Issue' && <Pulls item={item} details={pulls} />}
    </>
  );
}

/** What an item's details begin with: its next step, and its pull requests or issue if its type has them. */
export function Lead({ item, children }: Props) {
  const linked = item.type !== 'General' && item.type !== 'Process';
  const wait = !item.done && item.wait;
  return (
    <>
      {!item.done && !item.trashedAt && item.agent && <AgentCard item={item} agent={item.agent} />}
      {wait && <WaitCard item={item} wait={wait} />}
      {linked ? (
        <LinkedLead item={item}>{children}</LinkedLead>
      ) : (
        <>
          {!wait && <NextStepCard item={item} />}
          {children}
          <Progress item={item} />
        </>
      )}
    </>
  );
}
