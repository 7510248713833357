import { ArrowRight, Hourglass } from 'lucide-react';
import type { TodoView } from '../../../src-shared/views';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/buttons';
import { Problem } from '../../ui/states';
import { freshness, useGitHub } from '../github/freshness';
import { ACTION_WORDS, performStep } from '../github/next-action';
import { refreshGitHub } from '../github/refresh';

/** An issue with this many pull requests is easier to follow as a workstream. */
const SEVERAL = 2;

/** The pull requests that GitHub links to the issue come with it, and so do later ones. */
function promote({ id, work, link }: TodoView) {
  const pulls = work?.pulls ?? [];
  return act(
    'todos.update',
    { id, type: 'Workstream', work: { goal: work?.goal ?? '', issue: link, pulls } },
    'Made it a workstream',
  );
}

export function NextStepCard({ todo }: { todo: TodoView }) {
  const github = useGitHub();
  const now = useNow();
  const { id, next, observed } = todo;
  if (!next) return null;
  const { action } = next;
  return (
    <section className="next-step" aria-label="Next step">
      <div>
        {next.waiting ? <Hourglass /> : <ArrowRight />}
        <strong className="grow">{next.text}</strong>
        {action && github && (
          <Button look={next.waiting ? undefined : 'primary'} onClick={() => void performStep(id, action)}>
            {ACTION_WORDS[action.kind].verb}…
          </Button>
        )}
      </div>
      {observed?.note && <p className="selectable">{observed.note}</p>}
      {todo.type === 'Issue' && observed && observed.pulls.length >= SEVERAL && (
        <p>
          It has {observed.pulls.length} pull requests.{' '}
          <button onClick={() => void promote(todo)}>Make it a workstream</button>
        </p>
      )}
      {github && (todo.ref !== null || todo.work) && (
        <p>
          {freshness(github, now)} · <button onClick={() => void refreshGitHub([id])}>Check now</button>
        </p>
      )}
      <Problem>{github?.failures[id]}</Problem>
    </section>
  );
}
