import type { ItemView } from '../../../src-shared/rules/views';
import { useNow } from '../../api/queries';
import { Problem } from '../../ui/controls/states';
import { freshness, useGitHub } from '../github/freshness';
import { ownPull } from '../github/pull-facts';
import { refreshGitHub } from '../github/refresh';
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

function LinkedLead({ todo }: { todo: ItemView }) {
  const query = useGitHubDetails(todo);
  const { pulls = [], issue, flakes } = query.details ?? {};
  const pull = ownPull(todo);
  const details = pulls.find(({ url }) => url === pull?.url);
  return (
    <>
      {pull && <PullOutline pull={pull} details={details} />}
      <NextStepCard todo={todo} flakes={flakes} />
      {(todo.ref !== null || todo.observed) && <Freshness id={todo.id} query={query} />}
      <Progress todo={todo} />
      {pull && <PullSections pull={pull} details={details} />}
      {todo.type === 'Workstream' && <Plan todo={todo} />}
      {issue && <IssueBody body={issue.body} />}
      {(todo.type === 'Workstream' || todo.type === 'Issue') && <Pulls todo={todo} details={pulls} />}
    </>
  );
}

/** What a todo's details begin with: its next step, and its pull requests or issue if its type has them. */
export function TodoLead({ todo }: { todo: ItemView }) {
  const linked = todo.type !== 'General' && todo.type !== 'Process';
  const wait = !todo.done && todo.wait;
  return (
    <>
      {wait && <WaitCard todo={todo} wait={wait} />}
      {linked ? <LinkedLead todo={todo} /> : !wait && <NextStepCard todo={todo} />}
      {!linked && <Progress todo={todo} />}
    </>
  );
}
