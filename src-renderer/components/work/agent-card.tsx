import { X } from 'lucide-react';
import type { AgentView } from '../../../src-shared/records/agent-run';
import { changeWords, openQuestion } from '../../../src-shared/rules/agent-run';
import type { ItemView } from '../../../src-shared/rules/views';
import { ago } from '../../../src-shared/time/ago';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { askForm, FormField } from '../../ui/controls/form';
import { capitalise } from '../../ui/format';
import { showToast } from '../../ui/toast';
import { openDraft, useWorktree } from './offers';
import './work.css';

async function goToAgent(id: string) {
  const found = await act('agents.goTo', { id });
  if (found)
    showToast({ text: found.started ? 'Opened the agent again' : `It is running in ${found.runsIn}` });
}

async function sendBack(id: string, { runsIn }: AgentView) {
  const help = runsIn
    ? 'The agent is still open. Tend closes it, and opens it again with your note.'
    : undefined;
  const sent = await askForm({
    title: 'Send it back',
    verb: 'Send back',
    fields: (
      <FormField name="note" label="What should the agent change?" help={help} multiline required autoFocus />
    ),
    submit: ({ note = '' }) => call('agents.goTo', { id, note }),
  });
  if (sent) showToast({ text: 'Sent it back to the agent' });
}

async function answer(id: string, question: string | null) {
  const sent = await askForm({
    title: 'Answer the agent',
    verb: 'Send',
    fields: (
      <>
        {question && (
          <blockquote className="quoted selectable" dir="auto">
            {question}
          </blockquote>
        )}
        <FormField name="note" label="Your answer" multiline required autoFocus />
      </>
    ),
    submit: ({ note = '' }) => call('agents.goTo', { id, note }),
  });
  if (sent) showToast({ text: 'Opened the agent again with your answer' });
}

async function showChanges(id: string) {
  const changes = await act('agents.changes', { id });
  if (!changes) return;
  await ask(() => (
    <Sheet title="The agent’s changes" look="widest">
      {changes.diff ? (
        <pre className="agent-diff selectable" tabIndex={0} role="region" aria-label="Changes">
          {changes.diff.split('\n').map((line, at) => (
            <div key={at} data-line={line.startsWith('diff ') ? 'file' : line[0]}>
              {line || ' '}
            </div>
          ))}
        </pre>
      ) : (
        <p>It has changed nothing.</p>
      )}
      <p className="muted selectable">{`${changes.isCut ? 'The rest is in' : 'In'} ${changes.folder}`}</p>
      <SheetButtons cancel="Close" />
    </Sheet>
  ));
}

function DraftButton({ id }: { id: string }) {
  const worktree = useWorktree(id);
  const { draft, steps } = worktree?.unpushed ?? { draft: worktree?.draft, steps: [] };
  return draft && <Button onClick={() => void openDraft(draft, steps)}>Open draft pull request…</Button>;
}

/** What a todo's agent is doing or has said. Its words are shown as they are, never as Markdown. */
export function AgentCard({ item: { id }, agent }: { item: ItemView; agent: AgentView }) {
  const now = useNow();
  const { state, what, text, since, changes, goesOn, runsIn, hasCheckout } = agent;
  const isDone = state === 'done';
  // An agent that still runs is answered in its own terminal.
  const takesAnswer = goesOn !== null && !runsIn && (state === 'asking' || openQuestion(agent) !== null);
  return (
    <section className="next-step agent-card" aria-label="Agent">
      <header>
        <strong className="grow">{what}</strong>
        <IconButton icon={X} label="Dismiss the run" onClick={() => void act('agents.dismiss', { id })} />
      </header>
      {text && (
        <blockquote className="quoted selectable" dir="auto">
          {text}
        </blockquote>
      )}
      <p>
        {[changes && changeWords(changes), ago(since, now)]
          .flatMap((part) => (part ? capitalise(part) : []))
          .join(' · ')}
      </p>
      <div className="next-step-buttons">
        {takesAnswer && (
          <Button look="primary" onClick={() => void answer(id, text)}>
            Answer…
          </Button>
        )}
        {!isDone && goesOn && (
          <Button
            look={state === 'working' || takesAnswer ? undefined : 'primary'}
            onClick={() => void goToAgent(id)}
          >
            {runsIn || goesOn === 'resume' ? 'Go to the agent' : 'Start it again'}
          </Button>
        )}
        {hasCheckout && (
          <Button look={isDone ? 'primary' : undefined} onClick={() => void showChanges(id)}>
            See the changes
          </Button>
        )}
        {isDone && <DraftButton id={id} />}
        {isDone && goesOn && <Button onClick={() => void sendBack(id, agent)}>Send back…</Button>}
      </div>
    </section>
  );
}
